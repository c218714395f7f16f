# Khumaar's own starter pack. The game's text gives no stat blocks.
pack: seals-starter
version: 1
rules: seals

creatures:
  # The first four heroes are the standard party.
  - { name: Shieldbearer, hero: true, life: 20, react: 1, actions: 4, attack: 2, defence: 4, move: 4, blocks: 2, armour: light, potions: 1, weapons: [Longsword] }
  - { name: Duellist, hero: true, life: 16, react: 3, actions: 3, attack: 2, defence: 5, move: 5, blocks: 1, concentration: 3, potions: 1, weapons: [Sabre, Dagger], spells: [Mist Veil] }
  - { name: Pistoleer, hero: true, life: 15, react: 2, actions: 3, attack: 2, defence: 4, move: 4, shots: 3, potions: 1, weapons: [Flintlock, Pocket Pistol, Pocket Pistol] }
  - { name: Summoner, hero: true, life: 14, react: 1, actions: 2, attack: 1, defence: 4, move: 4, concentration: 5, power: 2, potions: 1, weapons: [Staff], spells: [Fire Dart, Searing Brand, Healing Spring, Ice Wall, Whirlpool, Downpour], monsters: [Dire Wolf, Mosquito] }
  - { name: Brawler, hero: true, life: 18, react: 3, actions: 3, attack: 2, defence: 5, move: 5, blocks: 1, punchBonus: 1, concentration: 3, power: 1, potions: 1, weapons: [Ember Knuckles, Gale Knuckles], spells: [Tailwind, Gale] }
  - { name: Petros Warden, hero: true, life: 20, react: 0, actions: 3, attack: 2, defence: 3, move: 3, blocks: 1, armour: light, reduction: 1, concentration: 4, power: 1, weapons: [Stone Maul], spells: [Stone Skin, Tremor, Rock Spike] }

  - { name: Mosquito, life: 2, react: 3, actions: 1, attack: 2, defence: 6, move: 7, wild: true, league: 1, weapons: [Sting] }
  - { name: Dire Wolf, life: 8, react: 2, actions: 2, attack: 2, defence: 4, move: 6, wild: true, league: 1, coins: 1, weapons: [Fangs] }
  - { name: Fire Salamander, life: 10, react: 1, actions: 2, attack: 2, defence: 4, move: 4, reduction: 1, concentration: 4, power: 1, wild: true, league: 2, coins: 4, weapons: [Fangs], spells: [Fire Dart, Flame Burst] }
  - { name: Giant Yeti, life: 46, react: 1, actions: 6, attack: 3, defence: 3, move: 4, blocks: 1, reduction: 1, wild: true, league: 4, coins: 60, weapons: [Burning Club] }
  - { name: Stone Golem, life: 17, actions: 3, attack: 2, defence: 2, move: 3, armour: heavy, coins: 12, weapons: [Stone Maul] }
  - { name: Brigand, life: 11, react: 1, actions: 4, attack: 2, defence: 4, move: 4, coins: 5, weapons: [Hatchet] }
  - { name: Crossbowman, life: 8, react: 1, actions: 3, attack: 2, defence: 4, move: 3, coins: 5, weapons: [Crossbow, Dagger] }
  - { name: Pikeman, life: 12, actions: 4, attack: 2, defence: 4, move: 3, blocks: 1, armour: medium, coins: 6, weapons: [Pike] }
  - { name: Corsair Captain, life: 18, react: 3, actions: 4, attack: 2, defence: 5, move: 4, blocks: 1, armour: light, potions: 1, reload: 1, coins: 30, traits: [wins-ties], weapons: [Flintlock, Sabre] }
  - { name: Assassin, life: 10, react: 4, actions: 3, attack: 2, defence: 5, move: 5, concentration: 3, coins: 12, traits: [wins-ties], weapons: [Dagger, Dagger], spells: [Mist Veil] }
  - { name: Frost Witch, life: 13, react: 2, actions: 2, attack: 1, defence: 4, move: 4, concentration: 5, power: 2, coins: 20, weapons: [Staff], spells: [Frost Lance, Whirlpool, Ice Wall, Healing Spring], monsters: [Dire Wolf] }
  - { name: Storm Shaman, life: 12, react: 2, actions: 2, attack: 1, defence: 4, move: 4, concentration: 5, power: 2, coins: 15, weapons: [Staff], spells: [Lightning, Gale, Battle Fire], monsters: [Mosquito, Mosquito] }

weapons:
  - { name: Dagger, kind: melee, cost: 1, damage: 2 }
  - { name: Sabre, kind: melee, cost: 2, damage: 4 }
  - { name: Longsword, kind: melee, cost: 2, damage: 4 }
  - { name: Hatchet, kind: melee, cost: 2, damage: 3 }
  - { name: Staff, kind: melee, cost: 1, damage: 2 }
  - { name: Pike, kind: melee, cost: 2, damage: 3, range: 2 }
  - { name: Stone Maul, kind: melee, cost: 2, damage: 6, effects: [{ push: 1 }] }
  - { name: Burning Club, kind: melee, cost: 2, damage: 6, effects: [{ condition: burning, rounds: 2 }] }
  - { name: Fangs, kind: melee, cost: 2, damage: 4 }
  - { name: Sting, kind: melee, cost: 1, damage: 1, piercing: true }
  - { name: Crossbow, kind: ranged, cost: 2, damage: 4, range: 7 }
  - { name: Flintlock, kind: pistol, damage: 4, range: 6 }
  - { name: Pocket Pistol, kind: pistol, damage: 3, range: 4 }
  - { name: Ember Knuckles, kind: knuckles, damage: 1, effects: [{ condition: burning, rounds: 2 }] }
  - { name: Gale Knuckles, kind: knuckles, range: 2 }

spells:
  - { name: Fire Dart, element: fire, level: 1, cost: 2, range: 6, resist: 6, effects: [{ damage: 2, perPower: 1 }] }
  - { name: Searing Brand, element: fire, level: 2, cost: 2, range: 5, sustained: true, effects: [{ damage: 2, piercing: true }] }
  - name: Flame Burst
    element: fire
    level: 3
    cost: 4
    range: 4
    resist: 6
    effects: [{ damage: 2, perPower: 1, area: 1 }, { condition: burning, rounds: 2, area: 1 }]
  - { name: Battle Fire, element: fire, level: 1, cost: 2, range: 4, effects: [{ bonus: { damage: 1 }, rounds: 2, area: 1 }] }

  - { name: Healing Spring, element: water, level: 1, cost: 2, range: 4, effects: [{ heal: 2, perPower: 1 }] }
  - { name: Ice Wall, element: water, level: 2, cost: 2, range: 5, sustained: true, effects: [{ wall: true, area: 1 }] }
  - { name: Whirlpool, element: water, level: 2, cost: 2, range: 6, sustained: true, effects: [{ slow: 1, area: 1 }] }
  - { name: Downpour, element: water, level: 1, cost: 1, range: 6, resist: 6, effects: [{ condition: soaked, area: 1 }] }
  - { name: Frost Lance, element: water, level: 1, cost: 2, range: 6, resist: 7, effects: [{ damage: 1, perPower: 1 }, { condition: frozen }] }

  - { name: Stone Skin, element: earth, level: 1, cost: 1, range: 3, sustained: true, effects: [{ bonus: { reduction: 1 } }] }
  - { name: Rock Spike, element: earth, level: 1, cost: 2, range: 5, resist: 6, effects: [{ damage: 3, perPower: 1 }] }
  - { name: Tremor, element: earth, level: 3, cost: 4, range: 0, resist: 5, effects: [{ damage: 2, area: 1 }, { condition: stunned, area: 1 }] }

  - { name: Mist Veil, element: air, level: 1, cost: 1, range: 0, sustained: true, effects: [{ condition: invisible }] }
  - { name: Tailwind, element: air, level: 1, cost: 1, range: 3, effects: [{ bonus: { move: 1 }, perPower: 1, rounds: 2 }] }
  - { name: Gale, element: air, level: 1, cost: 1, range: 3, resist: 6, effects: [{ push: 1, perPower: 1 }] }
  - { name: Lightning, element: air, level: 2, cost: 3, range: 7, resist: 7, effects: [{ damage: 2, perPower: 1, piercing: true }] }

maps:
  - name: River Camp
    legend: &elements { f: { elements: [fire] }, w: { elements: [water] }, e: { elements: [earth] }, a: { elements: [air] } }
    rows:
      - "e..#.w...^^^"
      - ".e...w..=^^^"
      - "H.f..ww....."
      - "H.a...w..f.E"
      - "H.f.#.w....E"
      - "H....ww.#..."
      - ".e...w...a.."
      - "..#..w..#..."
  - name: Smugglers' Quay
    legend: *elements
    rows:
      - "wwwwwwwwwwww"
      - "..a..ww..a.."
      - "H...#...=^^."
      - "H.f......^^E"
      - "H.f..#....fE"
      - "H....#..#..."
      - ".e.^^=....e."
      - "e..^^...#..."
  - name: Ember Temple
    legend: *elements
    rows:
      - "##..#..#.^^^"
      - "w...e...=^^^"
      - "Hw.#..f..a.."
      - "H.f..e..#.fE"
      - "H.a..e..#.aE"
      - "Hw.#..f..f.."
      - "....e...=^^^"
      - "##..#..#.^^^"
  - name: Frozen Pass
    legend: *elements
    rows:
      - "###^^^..####"
      - "#..^^^=..w.#"
      - "H.e.....#.w."
      - "H.f..w.....E"
      - "H.f..w..a..E"
      - "H.a....#..w."
      - "#.e.=^^....#"
      - "###e.^^.####"

encounters:
  - name: Brigands at the Ford
    map: River Camp
    difficulty: 95
    enemies:
      - { enemy: Brigand, count: 5, at: I4 }
      - { enemy: Crossbowman, count: 2, at: K1 }
      - { enemy: Mosquito, count: 2, at: J7 }
  - name: The Corsair's Landing
    map: Smugglers' Quay
    difficulty: 80
    enemies:
      - { enemy: Corsair Captain, at: L4 }
      - { enemy: Pikeman, at: H4 }
      - { enemy: Brigand, at: H5 }
      - { enemy: Mosquito, count: 2, at: K2 }
      - { enemy: Crossbowman, at: J3 }
      - { enemy: Assassin, at: J7 }
  - name: Keepers of the Flame
    map: Ember Temple
    difficulty: 60
    enemies:
      - { enemy: Stone Golem, count: 2, at: H4 }
      - { enemy: Fire Salamander, count: 3, at: J6 }
      - { enemy: Storm Shaman, at: K5 }
      - { enemy: Brigand, at: K3 }
  - name: The Yeti's Pass
    map: Frozen Pass
    difficulty: 40
    enemies:
      - { enemy: Giant Yeti, at: J4 }
      - { enemy: Frost Witch, at: K6 }
      - { enemy: Dire Wolf, count: 2, at: I2 }
