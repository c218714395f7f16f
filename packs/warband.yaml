# Khumaar's own starter pack. The game's text gives no stat blocks.
pack: warband-starter
version: 1
rules: warband

# Each band fields a strength of 30.
bands:
  - name: Crown Guard
    icon: 👑
    description: Humans in good armour, with a priest to heal them.
    formation:
      - { character: Footman, at: B1 }
      - { character: Paladin, at: C1 }
      - { character: Captain, at: D1 }
      - { character: Crossbowman, at: B2 }
      - { character: Priest, at: C2 }
    reserve: [Footman, Crossbowman]
  - name: Greenwood Watch
    icon: 🌳
    description: Quick elves, who mostly strike first.
    formation:
      - { character: Warden, at: B1 }
      - { character: Blade Dancer, at: C1 }
      - { character: Scout, at: D1 }
      - { character: Druid, at: B2 }
      - { character: Longbowman, at: C2 }
    reserve: [Scout, Warden]
  - name: Deephold Clan
    icon: ⛰️
    description: "Dwarves: slow, stubborn and hard to hurt."
    formation:
      - { character: Miner, at: B1 }
      - { character: Thane, at: C1 }
      - { character: Ironguard, at: D1 }
      - { character: Axe Thrower, at: C2 }
      - { character: Runesmith, at: D2 }
    reserve: [Miner, Axe Thrower]
  - name: Red Tusk Horde
    icon: 🐗
    description: Wild orcs with lots of life and big axes.
    formation:
      - { character: Grunt, at: B1 }
      - { character: Warlord, at: C1 }
      - { character: Berserker, at: D1 }
      - { character: Rock Hurler, at: B2 }
      - { character: Shaman, at: C2 }
    reserve: [Grunt, Rock Hurler]
  - name: Barrow Host
    icon: 🪦
    description: Spooky undead with dark magic.
    formation:
      - { character: Ghoul, at: B1 }
      - { character: Wight, at: C1 }
      - { character: Vampire, at: D1 }
      - { character: Lich, at: C2 }
      - { character: Bone Archer, at: D2 }
    reserve: [Bone Archer, Ghoul]
  - name: Free Company
    icon: 🚩
    description: Friends from many lands, with no magic to learn.
    formation:
      - { character: Footman, at: A1 }
      - { character: Miner, at: B1 }
      - { character: Paladin, at: C1 }
      - { character: Miner, at: D1 }
      - { character: Axe Thrower, at: B2 }
      - { character: Crossbowman, at: C2 }
    reserve: [Scout, Bone Archer]

# No two have the same speed, so that it matters little who joins first.
creatures:
  - { name: Footman, icon: 💂, description: "A steady soldier for the front row.",
      faction: human, value: 4, life: 7, speed: 12, defence: 2, traits: [armour-training], weapons: [Sword] }
  - { name: Crossbowman, icon: 🎯, description: "Slow, but shoots hard from the back.",
      faction: human, value: 5, life: 6, speed: 5, defence: 1, traits: [armour-training], weapons: [Crossbow] }
  - { name: Priest, icon: 😇, description: "Heals friends with holy light.",
      faction: human, value: 6, life: 5, speed: 17, defence: 1, mana: 7, weapons: [Sling], spells: [Healing Light, Smite] }
  - { name: Captain, icon: 🫡, description: "Fights with two blades and cheers the others on.",
      faction: human, value: 7, life: 8, speed: 20, defence: 2, traits: [armour-training], weapons: [Sword, Dagger], powers: [Battle Cry] }
  - { name: Paladin, icon: 🦁, description: "A strong knight with a healing touch.",
      faction: human, value: 8, life: 9, speed: 11, defence: 3, traits: [armour-training], weapons: [Greatsword], powers: [Lay on Hands] }

  - { name: Scout, icon: 🦊, description: "Very quick, but cannot take many hits.",
      faction: elf, value: 4, life: 4, speed: 23, defence: 2, weapons: [Dagger, Throwing Dagger] }
  - { name: Warden, icon: 🦌, description: "Guards the forest with a spear.",
      faction: elf, value: 5, life: 6, speed: 18, defence: 2, traits: [armour-training], weapons: [Spear] }
  - { name: Longbowman, icon: 🏹, description: "The fastest of all, with a mighty bow.",
      faction: elf, value: 6, life: 7, speed: 25, defence: 2, weapons: [Longbow], powers: [True Shot] }
  - { name: Druid, icon: 🦉, description: "Asks the plants to fight and to heal.",
      faction: elf, value: 7, life: 6, speed: 19, defence: 2, mana: 12, weapons: [Sling], spells: [Thorns, Entangle, Regrowth] }
  - { name: Blade Dancer, icon: 🤺, description: "Twirls two swords and dodges blows.",
      faction: elf, value: 8, life: 6, speed: 24, defence: 2, weapons: [Sword, Sword], powers: [Evasion] }

  - { name: Miner, icon: 👷, description: "The slowest of all, but sturdy.",
      faction: dwarf, value: 4, life: 7, speed: 1, defence: 2, traits: [armour-training], weapons: [Pick] }
  - { name: Axe Thrower, icon: 🪓, description: "Throws an axe with each hand.",
      faction: dwarf, value: 5, life: 5, speed: 13, defence: 2, weapons: [Throwing Axe, Throwing Axe] }
  - { name: Ironguard, icon: 🛡️, description: "A wall of iron for the front row.",
      faction: dwarf, value: 6, life: 8, speed: 2, defence: 3, traits: [armour-training], weapons: [Axe] }
  - { name: Runesmith, icon: ⚒️, description: "Carves runes that burn or protect.",
      faction: dwarf, value: 7, life: 6, speed: 6, defence: 2, mana: 7, weapons: [Pick], spells: [Rune of Fire, Rune of Warding] }
  - { name: Thane, icon: 🧔, description: "The dwarves’ chief, who never gives up.",
      faction: dwarf, value: 8, life: 10, speed: 7, defence: 3, traits: [armour-training], weapons: [Greataxe], powers: [Second Wind] }

  - { name: Grunt, icon: 🐗, description: "A big orc with an axe and no plan.",
      faction: orc, value: 4, life: 8, speed: 8, defence: 1, weapons: [Axe] }
  - { name: Rock Hurler, icon: 🦍, description: "Throws big rocks over the front row.",
      faction: orc, value: 5, life: 7, speed: 3, defence: 1, weapons: [Rock] }
  - { name: Shaman, icon: 👺, description: "Calls lightning and makes friends fierce.",
      faction: orc, value: 6, life: 6, speed: 15, defence: 1, mana: 5, weapons: [Sling], spells: [Lightning, Bloodlust] }
  - { name: Berserker, icon: 😡, description: "Two axes and a terrible temper.",
      faction: orc, value: 7, life: 9, speed: 21, defence: 2, weapons: [Axe, Axe], powers: [Frenzy] }
  - { name: Warlord, icon: 👹, description: "The biggest, scariest orc.",
      faction: orc, value: 8, life: 10, speed: 14, defence: 2, traits: [armour-training], weapons: [Greataxe], powers: [Terrify] }

  - { name: Bone Archer, icon: 💀, description: "A rattling skeleton with a bow.",
      faction: undead, value: 4, life: 5, speed: 9, defence: 1, weapons: [Shortbow] }
  - { name: Ghoul, icon: 🧟, description: "Scratches with both claws.",
      faction: undead, value: 5, life: 8, speed: 16, defence: 2, weapons: [Claw, Claw] }
  - { name: Wight, icon: 👻, description: "A slow old ghost with an icy sword.",
      faction: undead, value: 6, life: 9, speed: 4, defence: 2, traits: [armour-training], weapons: [Sword], powers: [Grave Chill] }
  - { name: Vampire, icon: 🧛, description: "Fast, and heals with every bite.",
      faction: undead, value: 7, life: 8, speed: 22, defence: 3, weapons: [Sword], powers: [Blood Drain] }
  - { name: Lich, icon: ☠️, description: "A bony wizard full of dark spells.",
      faction: undead, value: 8, life: 7, speed: 10, defence: 2, mana: 10, weapons: [Dagger], spells: [Shadow Bolt, Plague, Wither] }

weapons:
  - { name: Dagger, icon: 🔪, description: "A small, quick blade.",
      kind: melee, damage: 2 }
  - { name: Claw, icon: 🐾, description: "Long, sharp nails.",
      kind: melee, damage: 2 }
  - { name: Sword, icon: 🗡️, description: "A good blade for one hand.",
      kind: melee, damage: 3 }
  - { name: Axe, icon: 🪓, description: "Chops wood, and shields too.",
      kind: melee, damage: 3 }
  - { name: Pick, icon: ⛏️, description: "Made for rock, and good in a fight.",
      kind: melee, damage: 3 }
  - { name: Spear, icon: 🔱, description: "A long pole with a sharp point.",
      kind: melee, damage: 4 }
  - { name: Greatsword, icon: ⚔️, description: "A sword so big that it takes both hands.",
      kind: melee, damage: 5, hands: 2 }
  - { name: Greataxe, icon: 🪓, description: "An axe so big that it takes both hands.",
      kind: melee, damage: 5, hands: 2 }
  - { name: Sling, icon: 🪃, description: "Flings little stones.",
      kind: missile, damage: 2 }
  - { name: Throwing Dagger, icon: 🔪, description: "A light blade made to fly.",
      kind: missile, damage: 2 }
  - { name: Throwing Axe, icon: 🪓, description: "Spins through the air.",
      kind: missile, damage: 3 }
  - { name: Rock, icon: 🪨, description: "Big, heavy and easy to find.",
      kind: missile, damage: 4 }
  - { name: Shortbow, icon: 🏹, description: "A small, handy bow.",
      kind: missile, damage: 4, hands: 2 }
  - { name: Longbow, icon: 🏹, description: "A bow as tall as its archer.",
      kind: missile, damage: 5, hands: 2 }
  - { name: Crossbow, icon: 🎯, description: "Shoots a heavy bolt a long way.",
      kind: missile, damage: 5, hands: 2 }

spells:
  - { name: Healing Light, icon: 💖, description: "A warm light that heals at once.",
      mana: 2, incantation: 0, effects: [{ heal: 4 }] }
  - { name: Smite, icon: ☀️, description: "A bright beam strikes one enemy.",
      mana: 3, incantation: 1, effects: [{ damage: 4 }] }
  - { name: Thorns, icon: 🌵, description: "Sharp thorns prick one enemy.",
      mana: 3, incantation: 1, effects: [{ damage: 4 }] }
  - { name: Entangle, icon: 🌿, description: "Vines hold an enemy for two turns.",
      mana: 3, incantation: 0, effects: [{ condition: stunned, rounds: 2 }] }
  - { name: Regrowth, icon: 🌱, description: "Heals friends who stand together.",
      mana: 3, incantation: 1, effects: [{ heal: 3, area: 1 }] }
  - { name: Rune of Fire, icon: 🔥, description: "A glowing sign that burns one enemy.",
      mana: 3, incantation: 1, effects: [{ damage: 4 }] }
  - { name: Rune of Warding, icon: 🔰, description: "Protects friends who stand together.",
      mana: 2, incantation: 0, effects: [{ bonus: { defence: 1 }, rounds: 2, area: 1 }] }
  - { name: Lightning, icon: ⚡, description: "A flash that goes through any armour.",
      mana: 3, incantation: 1, effects: [{ damage: 4, piercing: true }] }
  - { name: Bloodlust, icon: 😤, description: "Friends who stand together hit harder.",
      mana: 2, incantation: 0, effects: [{ bonus: { damage: 1 }, rounds: 3, area: 1 }] }
  - { name: Shadow Bolt, icon: 🌑, description: "A dart of darkness that strikes at once.",
      mana: 2, incantation: 0, effects: [{ damage: 3 }] }
  - { name: Plague, icon: 🦠, description: "Slow to cast, but makes a whole group ill.",
      mana: 4, incantation: 2, effects: [{ damage: 3, area: 1, piercing: true }] }
  - { name: Wither, icon: 🥀, description: "Makes an enemy’s blows weak.",
      mana: 2, incantation: 0, effects: [{ bonus: { damage: -2 }, rounds: 2 }] }

powers:
  - { name: Lay on Hands, icon: 🙌, description: "One touch heals a big wound.",
      kind: turn, uses: 1, effects: [{ heal: 5 }] }
  - { name: True Shot, icon: 🎯, description: "One arrow that cannot miss.",
      kind: turn, uses: 1, effects: [{ damage: 3 }] }
  - { name: Blood Drain, icon: 🦇, description: "Takes life from an enemy and keeps it.",
      kind: turn, uses: 2, effects: [{ damage: 2 }, { heal: 2 }] }
  - { name: Battle Cry, icon: 📣, description: "Friends near you hit harder.",
      kind: free, uses: 1, self: true, effects: [{ bonus: { damage: 1 }, rounds: 1, area: 1 }] }
  - { name: Second Wind, icon: 😮‍💨, description: "Take a deep breath, heal and fight on.",
      kind: free, uses: 1, self: true, effects: [{ heal: 3 }] }
  - { name: Frenzy, icon: 💢, description: "Hit much harder, but it hurts you too.",
      kind: free, self: true, backlash: 2, effects: [{ bonus: { damage: 2 }, rounds: 1 }] }
  - { name: Terrify, icon: 😱, description: "A scared enemy is easier to hit.",
      kind: free, uses: 1, effects: [{ bonus: { defence: -1 }, rounds: 2 }] }
  - { name: Evasion, icon: 🤸, description: "Always ready to jump aside.",
      kind: passive, bonus: { defence: 1 } }
  - { name: Grave Chill, icon: 🥶, description: "Every blow is cold, and hurts more.",
      kind: passive, bonus: { damage: 1 } }

cards:
  - { name: Spare Sword, icon: 🗡️, description: "One more sword, for an empty hand.",
      deck: Armoury, copies: 3, weapon: Sword }
  - { name: Mace, icon: 🔨, description: "A heavy iron club for one hand.",
      deck: Armoury, copies: 2, kind: melee, damage: 4 }
  - { name: Halberd, icon: 🔱, description: "An axe on a long pole.",
      deck: Armoury, copies: 2, kind: melee, damage: 6, hands: 2 }
  - { name: Javelin, icon: 🎯, description: "A light spear to throw.",
      deck: Armoury, copies: 3, kind: missile, damage: 4 }
  - { name: War Bow, icon: 🏹, description: "The strongest bow there is.",
      deck: Armoury, copies: 1, kind: missile, damage: 7, hands: 2 }
  - { name: Moon Blade, icon: 🌙, description: "A silver sword that makes an elf quicker.",
      deck: Armoury, copies: 1, kind: melee, damage: 4, bonus: { speed: 6 }, factions: [elf] }
  - { name: Skull Splitter, icon: 🪓, description: "A wicked axe for orcs and the undead.",
      deck: Armoury, copies: 1, kind: melee, damage: 5, factions: [orc, undead] }
  - { name: Buckler, icon: 🛡️, description: "A small, light shield.",
      deck: Armoury, copies: 3, slot: hand, bonus: { defence: 1 } }
  - { name: Tower Shield, icon: 🚪, description: "A shield as big as a door, and as heavy.",
      deck: Armoury, copies: 2, slot: hand, bonus: { defence: 2, speed: -6 } }
  - { name: Leather Armour, icon: 🧥, description: "Light armour that does not slow you.",
      deck: Armoury, copies: 2, slot: armour, bonus: { defence: 1 } }
  - { name: Chain Mail, icon: ⛓️, description: "A shirt of little iron rings.",
      deck: Armoury, copies: 2, slot: armour, bonus: { defence: 2, speed: -3 } }
  - { name: Plate Armour, icon: 🦾, description: "The safest armour, and the slowest.",
      deck: Armoury, copies: 1, slot: armour, bonus: { defence: 2, reduction: 1, speed: -6 } }
  - { name: Runic Mail, icon: 💠, description: "Magic armour that fits only a dwarf.",
      deck: Armoury, copies: 1, slot: armour, bonus: { defence: 2 }, factions: [dwarf] }
  - { name: Iron Helm, icon: 🪖, description: "Keeps your head safe.",
      deck: Armoury, copies: 3, slot: helmet, bonus: { defence: 1 } }

  - { name: Ring of Might, icon: 💪, description: "Makes you stronger.",
      deck: Treasury, copies: 4, slot: ring, bonus: { damage: 1 } }
  - { name: Ring of Warding, icon: 💍, description: "Turns blows aside.",
      deck: Treasury, copies: 4, slot: ring, bonus: { defence: 1 } }
  - { name: Ring of Haste, icon: ⏩, description: "Your turn comes sooner.",
      deck: Treasury, copies: 2, slot: ring, bonus: { speed: 9 } }
  - { name: Ring of Stone, icon: 🪨, description: "Blows hurt less, but you are slower.",
      deck: Treasury, copies: 1, slot: ring, bonus: { reduction: 1, speed: -3 } }
  - { name: Ring of Fury, icon: 💢, description: "Hit harder, but be easier to hit.",
      deck: Treasury, copies: 2, slot: ring, bonus: { damage: 2, defence: -1 } }
  - { name: Ring of Mirrors, icon: 🪞, description: "Enemies see two of you, and hit the wrong one.",
      deck: Treasury, copies: 1, slot: ring, bonus: { defence: 2 }, casters: true }
  - { name: Royal Signet, icon: ⚜️, description: "The king’s ring makes a human strong and safe.",
      deck: Treasury, copies: 1, slot: ring, bonus: { damage: 1, defence: 1 }, factions: [human] }
  - { name: Swift Boots, icon: 👟, description: "Run ahead of nearly everyone.",
      deck: Treasury, copies: 2, slot: boots, bonus: { speed: 12 } }
  - { name: Dancing Boots, icon: 🩰, description: "Skip out of harm’s way.",
      deck: Treasury, copies: 2, slot: boots, bonus: { defence: 1, speed: 3 } }
  - { name: Spiked Boots, icon: 🥾, description: "Add a kick to every attack.",
      deck: Treasury, copies: 2, slot: boots, bonus: { damage: 1 } }
  - { name: Horned Helm, icon: 🐂, description: "Charge like a bull.",
      deck: Treasury, copies: 2, slot: helmet, bonus: { damage: 1 } }
  - { name: Barrow Crown, icon: 👑, description: "An old crown that makes the undead mighty.",
      deck: Treasury, copies: 1, slot: helmet, bonus: { damage: 1, defence: 1 }, factions: [undead] }
  - { name: Seer’s Circlet, icon: 🔮, description: "See what is coming, and act first.",
      deck: Treasury, copies: 1, slot: helmet, bonus: { defence: 1, speed: 9 }, casters: true }

  - { name: Healing Draught, icon: 🧪, description: "Heals a friend, or yourself.",
      deck: Grimoire, copies: 4, effects: [{ heal: 4 }] }
  - { name: Elixir of Life, icon: 💝, description: "One sip heals nearly everything.",
      deck: Grimoire, copies: 1, self: true, effects: [{ heal: 9 }] }
  - { name: Giant’s Brew, icon: 🍵, description: "Be as strong as a giant for a while.",
      deck: Grimoire, copies: 2, self: true, effects: [{ bonus: { damage: 2 }, rounds: 3 }] }
  - { name: Bark Salve, icon: 🪵, description: "Makes skin as tough as a tree.",
      deck: Grimoire, copies: 2, effects: [{ bonus: { defence: 2 }, rounds: 3 }] }
  - { name: Fire Flask, icon: 🔥, description: "A bottle of fire to throw.",
      deck: Grimoire, copies: 3, effects: [{ damage: 3 }] }
  - { name: Sleeping Dust, icon: 💤, description: "An enemy nods off and misses two turns.",
      deck: Grimoire, copies: 2, effects: [{ condition: stunned, rounds: 2 }] }
  - { name: Powder Keg, icon: 🧨, description: "A big bang that hurts you too.",
      deck: Grimoire, copies: 1, incantation: 1, backlash: 3, effects: [{ damage: 3, area: 1 }] }
  - { name: War Song, icon: 🎵, description: "Friends who hear it hit harder.",
      deck: Grimoire, copies: 2, effects: [{ bonus: { damage: 1 }, rounds: 2, area: 2 }] }
  - { name: Scroll of Lightning, icon: ⚡, description: "Read it out, and lightning strikes.",
      deck: Grimoire, copies: 2, spell: Lightning, casters: true }
  - { name: Scroll of Frost, icon: ❄️, description: "Hurts an enemy and makes them slow.",
      deck: Grimoire, copies: 2, casters: true, effects: [{ damage: 3 }, { bonus: { speed: -12 }, rounds: 2 }] }
  - { name: Scroll of Meteors, icon: ☄️, description: "Burning rocks rain on a group of enemies.",
      deck: Grimoire, copies: 1, casters: true, mana: 3, incantation: 2, effects: [{ damage: 3, area: 1 }] }
  - { name: Scroll of Doom, icon: 📜, description: "Very slow to read, but fells almost anyone.",
      deck: Grimoire, copies: 1, casters: true, mana: 2, incantation: 3, effects: [{ damage: 12, piercing: true }] }
  - { name: Spring’s Blessing, icon: 🌸, description: "Flowers bloom, and friends all around are healed.",
      deck: Grimoire, copies: 1, factions: [elf, human], effects: [{ heal: 2, area: 2 }] }
