# The pieces of expeditions that have stats in quest. The others are in stories.yaml.
pack: quest-expeditions
version: 1
rules: quest

creatures:
  - { name: Moon Mouse, icon: 🐁, description: "Was very small until last Tuesday.",
      life: 6, attack: 3, defence: 2, move: 4, coins: 24, spells: [Tantrum], phases: [Moon Mouse] }
  - { name: Sulky Count, icon: 😒, description: "Three hundred years old, and never had a card.",
      life: 5, attack: 3, defence: 2, move: 3, range: 3, coins: 24, spells: [Drain Life], phases: [Sulky Count] }
  - { name: Sock Octopus, icon: 🐙, description: "Eight feet, all cold, and all left.",
      life: 6, attack: 3, defence: 2, move: 2, range: 2, coins: 24, spells: [Sticky Mess], phases: [Sock Octopus] }
  - { name: Master Beaver, icon: 🦫, description: "Has never made a mistake, and will tell you so.",
      life: 6, attack: 3, defence: 2, move: 3, coins: 24, spells: [Flying Furniture], phases: [Master Beaver] }
  - { name: Winter Walrus, icon: 🦭, description: "Looks after the winter, and hates packing.",
      life: 8, attack: 3, defence: 1, move: 2, coins: 24, spells: [Tantrum], phases: [Winter Walrus] }
  - { name: Bookworm, icon: 🐛, description: "Always eats the pudding first.",
      life: 7, attack: 2, defence: 2, move: 2, range: 3, coins: 24, spells: [Flying Furniture], phases: [Bookworm] }
  - { name: Royal Goose, icon: 🦢, description: "Afraid of nothing. She is a goose.",
      life: 5, attack: 3, defence: 2, move: 5, coins: 24, phases: [Royal Goose] }
  - { name: Giant Pudding, icon: 🍮, description: "Wobbles with rage. Contains one aunt.",
      life: 9, attack: 2, defence: 1, move: 2, coins: 24, spells: [Sticky Mess], phases: [Giant Pudding] }
  - { name: Vain Peacock, icon: 🦚, description: "Is wearing everything at once.",
      life: 5, attack: 3, defence: 2, move: 4, range: 2, coins: 24, spells: [Gust], phases: [Vain Peacock] }
  - { name: Clockwork Cuckoo, icon: 🕰️, description: "Very tightly wound.",
      life: 5, attack: 3, defence: 3, move: 3, range: 2, coins: 24, spells: [Flying Furniture], phases: [Clockwork Cuckoo] }
  - { name: Fizzy Troll, icon: 🥴, description: "Drank it all in one go.",
      life: 7, attack: 3, defence: 2, move: 2, coins: 24, spells: [Tantrum], phases: [Fizzy Troll] }
  - { name: Striped Bear, icon: 🐻, description: "The paint is still wet.",
      life: 7, attack: 3, defence: 2, move: 3, coins: 24, spells: [Sticky Mess], phases: [Striped Bear] }
  - { name: Marsh Crab, icon: 🦀, description: "Comes at you sideways.",
      life: 2, attack: 2, defence: 2, move: 3, coins: 2 }
  - { name: Footman Duck, icon: 🦆, description: "Opens doors, and bites ankles.",
      life: 2, attack: 2, defence: 1, move: 3, coins: 2 }
  - { name: Angry Cupcake, icon: 🧁, description: "Sweet only on the outside.",
      life: 2, attack: 2, defence: 1, move: 3, coins: 2 }
  - { name: Guard Bee, icon: 🐝, description: "Nobody gets in without a flower.",
      life: 2, attack: 2, defence: 1, move: 4, coins: 2 }
  - { name: Lost Lamb, icon: 🐑, description: "Only wants to go home.",
      life: 5, attack: 1, defence: 2, move: 0 }
  - { name: Post Snail, icon: 🐌, description: "Has an urgent letter from last spring.",
      life: 4, attack: 1, defence: 3, move: 0 }
  - { name: Old Tortoise, icon: 🐢, description: "Will not be hurried.",
      life: 4, attack: 1, defence: 3, move: 0 }
  - { name: Curled-Up Hedgehog, icon: 🦔, description: "Will come out when it is all over.",
      life: 4, attack: 1, defence: 3, move: 0 }
  - { name: Enormous Egg, icon: 🥚, description: "Something inside is snoring.",
      life: 6, attack: 0, defence: 2, move: 0 }

spells:
  - { name: Flying Furniture, icon: 🪑, description: "Look up, and then stand somewhere else.",
      windUp: true, uses: 2, range: 5, effects: [{ damage: 2, area: 1 }] }
  - { name: Tantrum, icon: 😡, description: "First a deep breath, and then a great deal of stamping.",
      windUp: true, uses: 2, range: 0, effects: [{ damage: 2, area: 1 }, { push: 1, area: 1 }] }
  - { name: Sticky Mess, icon: 🍯, description: "Slow to fall, and slower to wash out.",
      windUp: true, uses: 2, range: 5, effects: [{ damage: 1, area: 1 }, { bonus: { move: -2 }, rounds: 2, area: 1 }] }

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
  - name: The Goblin Choir
    icon: 👺
    enemies: [{ enemy: Goblin, count: 4 }, { enemy: Goblin Slinger, count: 2, tactic: skirmisher }]
    story: "A goblin choir is practising here, and you have walked in on the solo."
    lost: "The goblins make you listen to all forty verses before they let you go."
  - name: Dancing Lessons
    icon: 💀
    enemies: [{ enemy: Skeleton, count: 3 }, { enemy: Skeleton Archer, count: 2, tactic: skirmisher }]
    story: "Some skeletons are learning to tap-dance, and they think that you laughed."
    lost: "The skeletons waltz you round until you are dizzy, and twirl you out of the way."
  - name: The Knitting Circle
    icon: 🕷️
    enemies: [{ enemy: Cave Spider, count: 3 }, { enemy: Giant Rat, count: 3, tactic: hunter }]
    story: "A knitting circle of spiders and rats needs somebody to try things on."
    lost: "You wriggle away an hour later, in jumpers with eight sleeves."
  - name: No More Kisses
    icon: 🐸
    enemies: [{ enemy: Grumpy Frog, count: 4 }, { enemy: Bat, count: 2, tactic: hunter }]
    story: "These frogs have been kissed by one princess too many, and have hired bats to keep people off."
    lost: "The frogs sit on you until you promise never to kiss anybody green."
  - name: Walking the Plank
    icon: 🦦
    enemies: [{ enemy: Pirate Otter, count: 4 }, { enemy: Magpie, count: 2, tactic: thief }]
    story: "Pirate otters have lost their ship, and the magpies whom they use as parrots blame you."
    lost: "The otters make you walk the plank. It is lying on the ground, so you just keep walking."
  - name: Squeaky Clean
    icon: 🧼
    enemies: [{ enemy: Scrubbing Brush, count: 3 }, { enemy: Bucket, count: 2, tactic: skirmisher }, { enemy: Bar of Soap, count: 1 }]
    story: "A herd of wild brushes and buckets has caught the scent of your necks."
    lost: "You are washed, rinsed and hung up to dry. Then you go on, smelling of lavender."
  - name: On Parade
    icon: 💂
    enemies: [{ enemy: Tin Soldier, count: 3 }, { enemy: Snowman, count: 2, tactic: skirmisher }]
    story: "Tin soldiers and snowmen have escaped from a shop window, and they are not going back."
    lost: "They march you up and down until their springs run out, and you tiptoe away."
  - name: A Wrong Turn
    icon: ⛏️
    enemies: [{ enemy: Mole, count: 4 }, { enemy: Mill Mouse, count: 2 }]
    story: "Moles and mice pop out of the ground. They were digging for the seaside, and they are very cross."
    lost: "The moles build a sandcastle on you. You shake it off when they go for ice cream."
  - name: Robber School
    icon: 🦹
    enemies: [{ enemy: Bandit, count: 3 }, { enemy: Wolf, count: 2, tactic: hunter }]
    story: "A class of young robbers is on a school trip, and you are the homework."
    lost: "They tie you up with a lovely bow, but forget to rob you. Their teacher sighs."
  - name: Not Sheep at All
    icon: 🐺
    enemies: [{ enemy: Wolf, count: 3, tactic: hunter }, { enemy: Pillow Goblin, count: 2 }]
    story: "A flock of sheep comes closer. They have long grey tails, and one of them says “Baa, I suppose.”"
    lost: "The wolves have been sheep for so long that they only nibble your hats and wander off."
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
  - { name: Itchy Jumper, icon: 🧶, price: 25, gear: { life: 1 } }
  - { name: Springy Socks, icon: 🧦, price: 15, gear: { move: 1 } }
  - { name: Jar of Cobwebs, icon: 🕸️, price: 20, spell: Web }
  - { name: Rude Postcard, icon: 🧿, price: 15, spell: Curse }
  - { name: Box of Plasters, icon: 🩹, price: 40, depth: 2, spell: Mend }
  - { name: Very Dull Book, icon: 📕, price: 45, depth: 2, spell: Sleep }
  - { name: Saucepan Helmet, icon: 🍳, price: 90, depth: 3, gear: { defence: 1 } }
  - { name: Extra Hot Mustard, icon: 🌶️, price: 60, depth: 3, spell: Fireball }
  - { name: Hot-Water Bottle, icon: 🧸, price: 80, depth: 4, gear: { life: 1 } }
  - { name: Six-League Boots, icon: 👢, price: 70, depth: 5, gear: { move: 2 } }
  - { name: Granny's Rolling Pin, icon: 🥖, price: 160, depth: 6, gear: { attack: 1 } }
  - { name: Dragon's Pyjamas, icon: 🐲, price: 200, depth: 7, gear: { life: 2 } }
  - { name: Unbreakable Umbrella, icon: ☂️, price: 280, depth: 9, gear: { defence: 1 } }
  - { name: Bottled Thunder, icon: ⚡, price: 400, depth: 11, gear: { attack: 1 } }
  - { name: Slice of the Sun, icon: 🌞, price: 600, depth: 13, gear: { life: 3 } }
