# The pieces of expeditions that have stats in seals. The others are in stories.yaml.
pack: seals-expeditions
version: 1
rules: seals

creatures:
  - { name: Moon Mouse, icon: 🐁, description: "Was very small until last Tuesday.",
      life: 24, react: 2, actions: 4, attack: 2, defence: 4, move: 5, concentration: 5, power: 1, coins: 24, weapons: [Fangs], spells: [Tantrum], phases: [Moon Mouse] }
  - { name: Sulky Count, icon: 😒, description: "Three hundred years old, and never had a card.",
      life: 20, react: 1, actions: 4, attack: 2, defence: 4, move: 4, concentration: 5, power: 1, coins: 24, weapons: [Sabre], spells: [Frost Lance], phases: [Sulky Count] }
  - { name: Sock Octopus, icon: 🐙, description: "Eight feet, all cold, and all left.",
      life: 24, react: 0, actions: 4, attack: 2, defence: 4, move: 3, concentration: 5, power: 1, coins: 24, weapons: [Buffet], spells: [Sticky Mess], phases: [Sock Octopus] }
  - { name: Master Beaver, icon: 🦫, description: "Has never made a mistake, and will tell you so.",
      life: 24, react: 1, actions: 4, attack: 2, defence: 4, move: 4, concentration: 5, power: 1, coins: 24, weapons: [Stone Maul], spells: [Flying Furniture], phases: [Master Beaver] }
  - { name: Winter Walrus, icon: 🦭, description: "Looks after the winter, and hates packing.",
      life: 32, react: 0, actions: 4, attack: 2, defence: 3, move: 3, concentration: 5, power: 1, coins: 24, weapons: [Fangs], spells: [Tantrum], phases: [Winter Walrus] }
  - { name: Bookworm, icon: 🐛, description: "Always eats the pudding first.",
      life: 28, react: 0, actions: 4, attack: 2, defence: 4, move: 3, concentration: 5, power: 1, coins: 24, weapons: [Fangs], spells: [Flying Furniture], phases: [Bookworm] }
  - { name: Royal Goose, icon: 🦢, description: "Afraid of nothing. She is a goose.",
      life: 20, react: 3, actions: 4, attack: 2, defence: 4, move: 6, concentration: 5, power: 1, coins: 24, weapons: [Pincers], phases: [Royal Goose] }
  - { name: Giant Pudding, icon: 🍮, description: "Wobbles with rage. Contains one aunt.",
      life: 36, react: 0, actions: 4, attack: 2, defence: 3, move: 3, concentration: 5, power: 1, coins: 24, weapons: [Buffet], spells: [Sticky Mess], phases: [Giant Pudding] }
  - { name: Vain Peacock, icon: 🦚, description: "Is wearing everything at once.",
      life: 20, react: 2, actions: 4, attack: 2, defence: 4, move: 5, concentration: 5, power: 1, coins: 24, weapons: [Parasol], spells: [Gale], phases: [Vain Peacock] }
  - { name: Clockwork Cuckoo, icon: 🕰️, description: "Very tightly wound.",
      life: 20, react: 1, actions: 4, attack: 2, defence: 5, move: 4, concentration: 5, power: 1, coins: 24, weapons: [Pike], spells: [Flying Furniture], phases: [Clockwork Cuckoo] }
  - { name: Fizzy Troll, icon: 🥴, description: "Drank it all in one go.",
      life: 28, react: 0, actions: 4, attack: 2, defence: 4, move: 3, concentration: 5, power: 1, coins: 24, weapons: [Cudgel], spells: [Tantrum], phases: [Fizzy Troll] }
  - { name: Striped Bear, icon: 🐻, description: "The paint is still wet.",
      life: 28, react: 1, actions: 4, attack: 2, defence: 4, move: 4, concentration: 5, power: 1, coins: 24, weapons: [Fangs], spells: [Sticky Mess], phases: [Striped Bear] }
  - { name: Mill Mouse, icon: 🐭, description: "Very small, and not scared of cats.",
      life: 6, react: 3, actions: 2, attack: 2, defence: 4, move: 5, coins: 3, weapons: [Fangs] }
  - { name: Bat, icon: 🦇, description: "Wants to stay up all night, for ever.",
      life: 6, react: 3, actions: 2, attack: 2, defence: 4, move: 5, coins: 3, weapons: [Fangs] }
  - { name: Mole, icon: ⛏️, description: "Cannot see you, but is sure that you are in the way.",
      life: 8, react: 1, actions: 2, attack: 2, defence: 4, move: 3, coins: 3, weapons: [Cudgel] }
  - { name: Snowman, icon: ⛄, description: "Throws snowballs, and never runs out.",
      life: 8, react: 1, actions: 2, attack: 2, defence: 4, move: 3, coins: 3, weapons: [Cudgel] }
  - { name: Bedbug, icon: 🐞, description: "Lives in the troll's bed, and nips toes.",
      life: 8, react: 1, actions: 2, attack: 2, defence: 4, move: 3, coins: 3, weapons: [Pincers] }
  - { name: Footman Duck, icon: 🦆, description: "Opens doors, and bites ankles.",
      life: 8, react: 1, actions: 2, attack: 2, defence: 4, move: 3, coins: 3, weapons: [Pincers] }
  - { name: Angry Cupcake, icon: 🧁, description: "Sweet only on the outside.",
      life: 8, react: 1, actions: 2, attack: 2, defence: 4, move: 3, coins: 3, weapons: [Cudgel] }
  - { name: Tin Soldier, icon: 🤖, description: "Part of a rare set. Winds itself up.",
      life: 8, react: 1, actions: 2, attack: 2, defence: 4, move: 3, coins: 3, weapons: [Cudgel] }
  - { name: Guard Bee, icon: 🐝, description: "Nobody gets in without a flower.",
      life: 6, react: 3, actions: 2, attack: 2, defence: 4, move: 5, coins: 3, weapons: [Sting] }
  - { name: Lost Lamb, icon: 🐑, description: "Only wants to go home.",
      life: 20, actions: 1, attack: 1, defence: 4, move: 0 }
  - { name: Post Snail, icon: 🐌, description: "Has an urgent letter from last spring.",
      life: 16, actions: 1, attack: 1, defence: 5, move: 0 }
  - { name: Old Tortoise, icon: 🐢, description: "Will not be hurried.",
      life: 16, actions: 1, attack: 1, defence: 5, move: 0 }
  - { name: Curled-Up Hedgehog, icon: 🦔, description: "Will come out when it is all over.",
      life: 16, actions: 1, attack: 1, defence: 5, move: 0 }
  - { name: Enormous Egg, icon: 🥚, description: "Something inside is snoring.",
      life: 24, actions: 1, attack: 0, defence: 4, move: 0 }

spells:
  - { name: Flying Furniture, icon: 🪑, description: "Look up, and then stand somewhere else.",
      windUp: true, element: air, level: 1, cost: 2, resist: 7, range: 5, effects: [{ damage: 6, area: 1 }] }
  - { name: Tantrum, icon: 😡, description: "First a deep breath, and then a great deal of stamping.",
      windUp: true, element: earth, level: 1, cost: 2, resist: 7, range: 0, effects: [{ damage: 6, area: 1 }, { push: 1, area: 1 }] }
  - { name: Sticky Mess, icon: 🍯, description: "Slow to fall, and slower to wash out.",
      windUp: true, element: water, level: 1, cost: 2, resist: 7, range: 5, effects: [{ damage: 3, area: 1 }, { bonus: { move: -2 }, rounds: 2, area: 1 }] }

phases:
  - { name: Moon Mouse, line: "It IS cheese! Nobody believed me!", helpers: [Mill Mouse, Mill Mouse] }
  - { name: Sulky Count, line: "It is my party, and I shall bite if I want to!", spells: [Flying Furniture] }
  - { name: Sock Octopus, line: "Not the stripy one! That is my favourite!", helpers: [Marsh Crab, Marsh Crab] }
  - { name: Master Beaver, line: "The plan is right. The RIVER is wrong!", spells: [Tantrum] }
  - { name: Winter Walrus, line: "But I have only just got comfortable!", spells: [Flying Furniture] }
  - { name: Bookworm, line: "One more step, and I tell you how it ends!", helpers: [Bedbug, Bedbug] }
  - { name: Royal Goose, line: "HONK! And that is an order!", spells: [Tantrum] }
  - { name: Giant Pudding, line: "Blub! Is that a SPOON?", spells: [Tantrum] }
  - { name: Vain Peacock, line: "You have RUFFLED me!", spells: [Flying Furniture] }
  - { name: Clockwork Cuckoo, line: "Cuckoo! It is half past NEVER!", helpers: [Tin Soldier, Tin Soldier] }
  - { name: Fizzy Troll, line: "You call that – hic – SCARY?", spells: [Flying Furniture] }
  - { name: Striped Bear, line: "GRRR! I mean, buzz!", spells: [Tantrum] }

gangs:
  - name: Robber School
    icon: 🦹
    enemies: [{ enemy: Brigand, count: 4 }, { enemy: Crossbowman, count: 2, tactic: skirmisher }]
    story: "A class of young robbers is on a school trip, and you are the homework."
    lost: "They tie you up with a lovely bow, but forget to rob you. Their teacher sighs."
  - name: Not Sheep at All
    icon: 🐺
    enemies: [{ enemy: Dire Wolf, count: 4, tactic: hunter }, { enemy: Mosquito, count: 2 }]
    story: "A flock of sheep comes closer. They have long grey tails, and one of them says “Baa, I suppose.”"
    lost: "The wolves have been sheep for so long that they only nibble your hats and wander off."
  - name: Right of Way
    icon: 🦀
    enemies: [{ enemy: Marsh Crab, count: 5 }, { enemy: Mosquito, count: 1, tactic: hunter }]
    story: "A column of crabs is moving house, sideways, and you are standing in their lane."
    lost: "The crabs take you for furniture, carry you a mile, and put you down by a window."
  - name: Walkies
    icon: 🌪️
    enemies: [{ enemy: Stray Squall, count: 4 }, { enemy: Storm Shaman, count: 1 }]
    story: "A shaman is taking his young storms for a walk. “They only want to play!” he calls."
    lost: "The storms throw you, fetch you, and throw you again. At least it is in the right direction."
  - name: The Wrong Form
    icon: 👮
    enemies: [{ enemy: Company Guard, count: 4 }, { enemy: Cork Gunner, count: 2, tactic: skirmisher }]
    story: "Some guards ask to see your permit for having an adventure."
    lost: "You fill in a form three times over. Nobody reads it, and you may go."
  - name: The Barbecue
    icon: 🦎
    enemies: [{ enemy: Fire Salamander, count: 4 }, { enemy: Mosquito, count: 1 }]
    story: "Salamanders are having a barbecue, and you have just sat on the buns."
    lost: "You do the washing-up, and leave with rather less eyebrow than before."
  - name: Musical Statues
    icon: 🗿
    enemies: [{ enemy: Glass Golem, count: 2 }, { enemy: Stone Golem, count: 1 }, { enemy: Mosquito, count: 2, tactic: hunter }]
    story: "Some golems have been playing statues for ninety years, and you have made them move."
    lost: "The golems start a new round. You wait until they are all standing still, and leave."
  - name: X Marks the Spot
    icon: 🏴‍☠️
    enemies: [{ enemy: Brigand, count: 3, tactic: coward }, { enemy: Pikeman, count: 1 }, { enemy: Corsair Captain, count: 1 }]
    story: "Pirates are looking for treasure, and the cross on their map is just where you are standing."
    lost: "They make you dig for an hour. Then the cross flies away, for it was a gnat."
  - name: A New Flavour
    icon: 🥶
    enemies: [{ enemy: Dire Wolf, count: 3 }, { enemy: Frost Witch, count: 1 }, { enemy: Stray Squall, count: 1 }]
    story: "A witch's ice-cream sledge pulls up. You say no to the turnip flavour, and she unhooks the wolves."
    lost: "You have to eat three scoops each. The worst of it is that it is rather good."
  - name: Not a Flower
    icon: 🐝
    enemies: [{ enemy: Guard Bee, count: 4, tactic: hunter }, { enemy: Bedbug, count: 2 }]
    story: "Some short-sighted bees take you for flowers, and are annoyed that you keep moving."
    lost: "The bees search your ears for honey, and leave disappointed."
  - name: Iced
    icon: 🧁
    enemies: [{ enemy: Angry Cupcake, count: 5 }, { enemy: Mill Mouse, count: 1, tactic: thief }]
    story: "A tray of cupcakes has broken out of a bakery, and somebody's tummy rumbles."
    lost: "The cupcakes ice you, and put a cherry on top, to see how you like it."
  - name: No Bread
    icon: 🦆
    enemies: [{ enemy: Footman Duck, count: 4 }, { enemy: Marsh Crab, count: 2 }]
    story: "Some very grand ducks ask if you have brought bread. You have not."
    lost: "The ducks walk over you in a line, from the biggest to the smallest."

wares:
  - { name: Healing Cocoa, icon: ☕, price: 8, potions: 1 }
  - { name: Itchy Jumper, icon: 🧶, price: 25, gear: { life: 3 } }
  - { name: Springy Socks, icon: 🧦, price: 15, gear: { move: 1 } }
  - { name: Cat's Whiskers, icon: 🐈, price: 15, gear: { react: 2 } }
  - { name: Thinking Cap, icon: 🎓, price: 25, gear: { concentration: 2 } }
  - { name: Box of Plasters, icon: 🩹, price: 40, depth: 2, spell: Healing Spring }
  - { name: Pocket Thundercloud, icon: 🌩️, price: 45, depth: 2, spell: Lightning }
  - { name: Saucepan Helmet, icon: 🍳, price: 90, depth: 3, gear: { blocks: 1 } }
  - { name: Extra Hot Mustard, icon: 🌶️, price: 60, depth: 3, spell: Fire Dart }
  - { name: Hot-Water Bottle, icon: 🧸, price: 80, depth: 4, gear: { life: 4 } }
  - { name: Six-League Boots, icon: 👢, price: 70, depth: 5, gear: { move: 2 } }
  - { name: Granny's Rolling Pin, icon: 🥖, price: 160, depth: 6, gear: { attack: 1 } }
  - { name: Dragon's Pyjamas, icon: 🐲, price: 200, depth: 7, gear: { life: 6 } }
  - { name: Unbreakable Umbrella, icon: ☂️, price: 280, depth: 9, gear: { reduction: 1 } }
  - { name: Bottled Thunder, icon: ⚡, price: 400, depth: 11, gear: { actions: 1 } }
  - { name: Slice of the Sun, icon: 🌞, price: 600, depth: 13, gear: { life: 8 } }
