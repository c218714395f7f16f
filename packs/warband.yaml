# Khumaar's own starter pack. The game's text gives no stat blocks.
pack: warband-starter
version: 1
rules: warband

# Each band fields a strength of 30.
bands:
  - name: Crown Guard
    formation:
      - { character: Footman, at: B1 }
      - { character: Paladin, at: C1 }
      - { character: Captain, at: D1 }
      - { character: Crossbowman, at: B2 }
      - { character: Priest, at: C2 }
    reserve: [Footman, Crossbowman]
  - name: Greenwood Watch
    formation:
      - { character: Warden, at: B1 }
      - { character: Blade Dancer, at: C1 }
      - { character: Scout, at: D1 }
      - { character: Druid, at: B2 }
      - { character: Longbowman, at: C2 }
    reserve: [Scout, Warden]
  - name: Deephold Clan
    formation:
      - { character: Miner, at: B1 }
      - { character: Thane, at: C1 }
      - { character: Ironguard, at: D1 }
      - { character: Axe Thrower, at: C2 }
      - { character: Runesmith, at: D2 }
    reserve: [Miner, Axe Thrower]
  - name: Red Tusk Horde
    formation:
      - { character: Grunt, at: B1 }
      - { character: Warlord, at: C1 }
      - { character: Berserker, at: D1 }
      - { character: Rock Hurler, at: B2 }
      - { character: Shaman, at: C2 }
    reserve: [Grunt, Rock Hurler]
  - name: Barrow Host
    formation:
      - { character: Ghoul, at: B1 }
      - { character: Wight, at: C1 }
      - { character: Vampire, at: D1 }
      - { character: Lich, at: C2 }
      - { character: Bone Archer, at: D2 }
    reserve: [Bone Archer, Ghoul]
  - name: Free Company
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
  - { name: Footman, faction: human, value: 4, life: 7, speed: 12, defence: 2, traits: [armour-training], weapons: [Sword] }
  - { name: Crossbowman, faction: human, value: 5, life: 6, speed: 5, defence: 1, traits: [armour-training], weapons: [Crossbow] }
  - { name: Priest, faction: human, value: 6, life: 5, speed: 17, defence: 1, mana: 7, weapons: [Sling], spells: [Healing Light, Smite] }
  - { name: Captain, faction: human, value: 7, life: 8, speed: 20, defence: 2, traits: [armour-training], weapons: [Sword, Dagger], powers: [Battle Cry] }
  - { name: Paladin, faction: human, value: 8, life: 9, speed: 11, defence: 3, traits: [armour-training], weapons: [Greatsword], powers: [Lay on Hands] }

  - { name: Scout, faction: elf, value: 4, life: 4, speed: 23, defence: 2, weapons: [Dagger, Throwing Dagger] }
  - { name: Warden, faction: elf, value: 5, life: 6, speed: 18, defence: 2, traits: [armour-training], weapons: [Spear] }
  - { name: Longbowman, faction: elf, value: 6, life: 7, speed: 25, defence: 2, weapons: [Longbow], powers: [True Shot] }
  - { name: Druid, faction: elf, value: 7, life: 6, speed: 19, defence: 2, mana: 12, weapons: [Sling], spells: [Thorns, Entangle, Regrowth] }
  - { name: Blade Dancer, faction: elf, value: 8, life: 6, speed: 24, defence: 2, weapons: [Sword, Sword], powers: [Evasion] }

  - { name: Miner, faction: dwarf, value: 4, life: 7, speed: 1, defence: 2, traits: [armour-training], weapons: [Pick] }
  - { name: Axe Thrower, faction: dwarf, value: 5, life: 5, speed: 13, defence: 2, weapons: [Throwing Axe, Throwing Axe] }
  - { name: Ironguard, faction: dwarf, value: 6, life: 8, speed: 2, defence: 3, traits: [armour-training], weapons: [Axe] }
  - { name: Runesmith, faction: dwarf, value: 7, life: 6, speed: 6, defence: 2, mana: 7, weapons: [Pick], spells: [Rune of Fire, Rune of Warding] }
  - { name: Thane, faction: dwarf, value: 8, life: 10, speed: 7, defence: 3, traits: [armour-training], weapons: [Greataxe], powers: [Second Wind] }

  - { name: Grunt, faction: orc, value: 4, life: 8, speed: 8, defence: 1, weapons: [Axe] }
  - { name: Rock Hurler, faction: orc, value: 5, life: 7, speed: 3, defence: 1, weapons: [Rock] }
  - { name: Shaman, faction: orc, value: 6, life: 6, speed: 15, defence: 1, mana: 5, weapons: [Sling], spells: [Lightning, Bloodlust] }
  - { name: Berserker, faction: orc, value: 7, life: 9, speed: 21, defence: 2, weapons: [Axe, Axe], powers: [Frenzy] }
  - { name: Warlord, faction: orc, value: 8, life: 10, speed: 14, defence: 2, traits: [armour-training], weapons: [Greataxe], powers: [Terrify] }

  - { name: Bone Archer, faction: undead, value: 4, life: 5, speed: 9, defence: 1, weapons: [Shortbow] }
  - { name: Ghoul, faction: undead, value: 5, life: 8, speed: 16, defence: 2, weapons: [Claw, Claw] }
  - { name: Wight, faction: undead, value: 6, life: 9, speed: 4, defence: 2, traits: [armour-training], weapons: [Sword], powers: [Grave Chill] }
  - { name: Vampire, faction: undead, value: 7, life: 8, speed: 22, defence: 3, weapons: [Sword], powers: [Blood Drain] }
  - { name: Lich, faction: undead, value: 8, life: 7, speed: 10, defence: 2, mana: 10, weapons: [Dagger], spells: [Shadow Bolt, Plague, Wither] }

weapons:
  - { name: Dagger, kind: melee, damage: 2 }
  - { name: Claw, kind: melee, damage: 2 }
  - { name: Sword, kind: melee, damage: 3 }
  - { name: Axe, kind: melee, damage: 3 }
  - { name: Pick, kind: melee, damage: 3 }
  - { name: Spear, kind: melee, damage: 4 }
  - { name: Greatsword, kind: melee, damage: 5, hands: 2 }
  - { name: Greataxe, kind: melee, damage: 5, hands: 2 }
  - { name: Sling, kind: missile, damage: 2 }
  - { name: Throwing Dagger, kind: missile, damage: 2 }
  - { name: Throwing Axe, kind: missile, damage: 3 }
  - { name: Rock, kind: missile, damage: 4 }
  - { name: Shortbow, kind: missile, damage: 4, hands: 2 }
  - { name: Longbow, kind: missile, damage: 5, hands: 2 }
  - { name: Crossbow, kind: missile, damage: 5, hands: 2 }

spells:
  - { name: Healing Light, mana: 2, incantation: 0, effects: [{ heal: 4 }] }
  - { name: Smite, mana: 3, incantation: 1, effects: [{ damage: 4 }] }
  - { name: Thorns, mana: 3, incantation: 1, effects: [{ damage: 4 }] }
  - { name: Entangle, mana: 3, incantation: 0, effects: [{ condition: stunned, rounds: 2 }] }
  - { name: Regrowth, mana: 3, incantation: 1, effects: [{ heal: 3, area: 1 }] }
  - { name: Rune of Fire, mana: 3, incantation: 1, effects: [{ damage: 4 }] }
  - { name: Rune of Warding, mana: 2, incantation: 0, effects: [{ bonus: { defence: 1 }, rounds: 2, area: 1 }] }
  - { name: Lightning, mana: 3, incantation: 1, effects: [{ damage: 4, piercing: true }] }
  - { name: Bloodlust, mana: 2, incantation: 0, effects: [{ bonus: { damage: 1 }, rounds: 3, area: 1 }] }
  - { name: Shadow Bolt, mana: 2, incantation: 0, effects: [{ damage: 3 }] }
  - { name: Plague, mana: 4, incantation: 2, effects: [{ damage: 3, area: 1, piercing: true }] }
  - { name: Wither, mana: 2, incantation: 0, effects: [{ bonus: { damage: -2 }, rounds: 2 }] }

powers:
  - { name: Lay on Hands, kind: turn, uses: 1, effects: [{ heal: 5 }] }
  - { name: True Shot, kind: turn, uses: 1, effects: [{ damage: 3 }] }
  - { name: Blood Drain, kind: turn, uses: 2, effects: [{ damage: 2 }, { heal: 2 }] }
  - { name: Battle Cry, kind: free, uses: 1, self: true, effects: [{ bonus: { damage: 1 }, rounds: 1, area: 1 }] }
  - { name: Second Wind, kind: free, uses: 1, self: true, effects: [{ heal: 3 }] }
  - { name: Frenzy, kind: free, self: true, backlash: 2, effects: [{ bonus: { damage: 2 }, rounds: 1 }] }
  - { name: Terrify, kind: free, uses: 1, effects: [{ bonus: { defence: -1 }, rounds: 2 }] }
  - { name: Evasion, kind: passive, bonus: { defence: 1 } }
  - { name: Grave Chill, kind: passive, bonus: { damage: 1 } }

cards:
  - { name: Spare Sword, deck: Armoury, copies: 3, weapon: Sword }
  - { name: Mace, deck: Armoury, copies: 2, kind: melee, damage: 4 }
  - { name: Halberd, deck: Armoury, copies: 2, kind: melee, damage: 6, hands: 2 }
  - { name: Javelin, deck: Armoury, copies: 3, kind: missile, damage: 4 }
  - { name: War Bow, deck: Armoury, copies: 1, kind: missile, damage: 7, hands: 2 }
  - { name: Moon Blade, deck: Armoury, copies: 1, kind: melee, damage: 4, bonus: { speed: 6 }, factions: [elf] }
  - { name: Skull Splitter, deck: Armoury, copies: 1, kind: melee, damage: 5, factions: [orc, undead] }
  - { name: Buckler, deck: Armoury, copies: 3, slot: hand, bonus: { defence: 1 } }
  - { name: Tower Shield, deck: Armoury, copies: 2, slot: hand, bonus: { defence: 2, speed: -6 } }
  - { name: Leather Armour, deck: Armoury, copies: 2, slot: armour, bonus: { defence: 1 } }
  - { name: Chain Mail, deck: Armoury, copies: 2, slot: armour, bonus: { defence: 2, speed: -3 } }
  - { name: Plate Armour, deck: Armoury, copies: 1, slot: armour, bonus: { defence: 2, reduction: 1, speed: -6 } }
  - { name: Runic Mail, deck: Armoury, copies: 1, slot: armour, bonus: { defence: 2 }, factions: [dwarf] }
  - { name: Iron Helm, deck: Armoury, copies: 3, slot: helmet, bonus: { defence: 1 } }

  - { name: Ring of Might, deck: Treasury, copies: 4, slot: ring, bonus: { damage: 1 } }
  - { name: Ring of Warding, deck: Treasury, copies: 4, slot: ring, bonus: { defence: 1 } }
  - { name: Ring of Haste, deck: Treasury, copies: 2, slot: ring, bonus: { speed: 9 } }
  - { name: Ring of Stone, deck: Treasury, copies: 1, slot: ring, bonus: { reduction: 1, speed: -3 } }
  - { name: Ring of Fury, deck: Treasury, copies: 2, slot: ring, bonus: { damage: 2, defence: -1 } }
  - { name: Ring of Mirrors, deck: Treasury, copies: 1, slot: ring, bonus: { defence: 2 }, casters: true }
  - { name: Royal Signet, deck: Treasury, copies: 1, slot: ring, bonus: { damage: 1, defence: 1 }, factions: [human] }
  - { name: Swift Boots, deck: Treasury, copies: 2, slot: boots, bonus: { speed: 12 } }
  - { name: Dancing Boots, deck: Treasury, copies: 2, slot: boots, bonus: { defence: 1, speed: 3 } }
  - { name: Spiked Boots, deck: Treasury, copies: 2, slot: boots, bonus: { damage: 1 } }
  - { name: Horned Helm, deck: Treasury, copies: 2, slot: helmet, bonus: { damage: 1 } }
  - { name: Barrow Crown, deck: Treasury, copies: 1, slot: helmet, bonus: { damage: 1, defence: 1 }, factions: [undead] }
  - { name: Seer’s Circlet, deck: Treasury, copies: 1, slot: helmet, bonus: { defence: 1, speed: 9 }, casters: true }

  - { name: Healing Draught, deck: Grimoire, copies: 4, effects: [{ heal: 4 }] }
  - { name: Elixir of Life, deck: Grimoire, copies: 1, self: true, effects: [{ heal: 9 }] }
  - { name: Giant’s Brew, deck: Grimoire, copies: 2, self: true, effects: [{ bonus: { damage: 2 }, rounds: 3 }] }
  - { name: Bark Salve, deck: Grimoire, copies: 2, effects: [{ bonus: { defence: 2 }, rounds: 3 }] }
  - { name: Fire Flask, deck: Grimoire, copies: 3, effects: [{ damage: 3 }] }
  - { name: Sleeping Dust, deck: Grimoire, copies: 2, effects: [{ condition: stunned, rounds: 2 }] }
  - { name: Powder Keg, deck: Grimoire, copies: 1, incantation: 1, backlash: 3, effects: [{ damage: 3, area: 1 }] }
  - { name: War Song, deck: Grimoire, copies: 2, effects: [{ bonus: { damage: 1 }, rounds: 2, area: 2 }] }
  - { name: Scroll of Lightning, deck: Grimoire, copies: 2, spell: Lightning, casters: true }
  - { name: Scroll of Frost, deck: Grimoire, copies: 2, casters: true, effects: [{ damage: 3 }, { bonus: { speed: -12 }, rounds: 2 }] }
  - { name: Scroll of Meteors, deck: Grimoire, copies: 1, casters: true, mana: 3, incantation: 2, effects: [{ damage: 3, area: 1 }] }
  - { name: Scroll of Doom, deck: Grimoire, copies: 1, casters: true, mana: 2, incantation: 3, effects: [{ damage: 12, piercing: true }] }
  - { name: Spring’s Blessing, deck: Grimoire, copies: 1, factions: [elf, human], effects: [{ heal: 2, area: 2 }] }
