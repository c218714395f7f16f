# Khumaar's own starter pack. The game's text gives no stat blocks.
pack: seals-starter
version: 1
rules: seals

creatures:
  # The first four heroes are the standard party.
  - { name: Shieldbearer, icon: 🛡️, description: "Stands in front and blocks the blows.",
      hero: true, life: 20, react: 1, actions: 4, attack: 2, defence: 4, move: 4, blocks: 2, armour: light, potions: 1, weapons: [Longsword] }
  - { name: Duellist, icon: 🤺, description: "Quick with two blades, and hides in mist.",
      hero: true, life: 16, react: 3, actions: 3, attack: 2, defence: 5, move: 5, blocks: 1, concentration: 3, potions: 1, weapons: [Sabre, Dagger], spells: [Mist Veil] }
  - { name: Pistoleer, icon: 🤠, description: "Fires three pistols, then must reload.",
      hero: true, life: 15, react: 2, actions: 3, attack: 2, defence: 4, move: 4, shots: 3, potions: 1, weapons: [Flintlock, Pocket Pistol, Pocket Pistol] }
  - { name: Summoner, icon: 🧙, description: "Casts fire and water, and calls beasts to help.",
      hero: true, life: 14, react: 1, actions: 2, attack: 1, defence: 4, move: 4, concentration: 5, power: 2, potions: 1, weapons: [Staff], spells: [Fire Dart, Searing Brand, Healing Spring, Ice Wall, Whirlpool, Downpour], monsters: [Dire Wolf, Mosquito] }
  - { name: Brawler, icon: 🥊, description: "Punches fast, with fists of fire and wind.",
      hero: true, life: 18, react: 3, actions: 3, attack: 2, defence: 5, move: 5, blocks: 1, punchBonus: 1, concentration: 3, power: 1, potions: 1, weapons: [Ember Knuckles, Gale Knuckles], spells: [Tailwind, Gale] }
  - { name: Petros Warden, icon: 🦏, description: "Tough as rock, with a great stone hammer.",
      hero: true, life: 20, react: 0, actions: 3, attack: 2, defence: 3, move: 3, blocks: 1, armour: light, reduction: 1, concentration: 4, power: 1, weapons: [Stone Maul], spells: [Stone Skin, Tremor, Rock Spike] }

  - { name: Mosquito, icon: 🦟, description: "Tiny, hard to hit, and stings through armour.",
      life: 2, react: 3, actions: 1, attack: 2, defence: 6, move: 7, wild: true, league: 1, weapons: [Sting] }
  - { name: Dire Wolf, icon: 🐺, description: "A huge wolf that runs fast and bites hard.",
      life: 8, react: 2, actions: 2, attack: 2, defence: 4, move: 6, wild: true, league: 1, coins: 1, weapons: [Fangs] }
  - { name: Fire Salamander, icon: 🦎, description: "A hot lizard that spits fire.",
      life: 10, react: 1, actions: 2, attack: 2, defence: 4, move: 4, reduction: 1, concentration: 4, power: 1, wild: true, league: 2, coins: 4, weapons: [Fangs], spells: [Fire Dart, Flame Burst] }
  - { name: Giant Yeti, icon: 🦍, description: "A shaggy giant with a burning club.",
      life: 46, react: 1, actions: 6, attack: 3, defence: 3, move: 4, blocks: 1, reduction: 1, wild: true, league: 4, coins: 60, weapons: [Burning Club] }
  - { name: Stone Golem, icon: 🗿, description: "Easy to hit, but hard to hurt.",
      life: 17, actions: 3, attack: 2, defence: 2, move: 3, armour: heavy, coins: 12, weapons: [Stone Maul] }
  - { name: Brigand, icon: 🦹, description: "A robber who swings a hatchet twice a turn.",
      life: 11, react: 1, actions: 4, attack: 2, defence: 4, move: 4, coins: 5, weapons: [Hatchet] }
  - { name: Crossbowman, icon: 🏹, description: "Shoots heavy bolts from the back.",
      life: 8, react: 1, actions: 3, attack: 2, defence: 4, move: 3, coins: 5, weapons: [Crossbow, Dagger] }
  - { name: Pikeman, icon: 💂, description: "Pokes you from two steps away.",
      life: 12, actions: 4, attack: 2, defence: 4, move: 3, blocks: 1, armour: medium, coins: 6, weapons: [Pike] }
  - { name: Corsair Captain, icon: 🏴‍☠️, description: "A pirate chief with pistol and sabre.",
      life: 18, react: 3, actions: 4, attack: 2, defence: 5, move: 4, blocks: 1, armour: light, potions: 1, reload: 1, coins: 30, traits: [wins-ties], weapons: [Flintlock, Sabre] }
  - { name: Assassin, icon: 🥷, description: "Creeps up unseen. Watch your back!",
      life: 10, react: 4, actions: 3, attack: 2, defence: 5, move: 5, concentration: 3, coins: 12, traits: [wins-ties], weapons: [Dagger, Dagger], spells: [Mist Veil] }
  - { name: Frost Witch, icon: 🥶, description: "Freezes your feet and calls a wolf.",
      life: 13, react: 2, actions: 2, attack: 1, defence: 4, move: 4, concentration: 5, power: 2, coins: 20, weapons: [Staff], spells: [Frost Lance, Whirlpool, Ice Wall, Healing Spring], monsters: [Dire Wolf] }
  - { name: Storm Shaman, icon: 🌩️, description: "Throws lightning and calls mosquitoes.",
      life: 12, react: 2, actions: 2, attack: 1, defence: 4, move: 4, concentration: 5, power: 2, coins: 15, weapons: [Staff], spells: [Lightning, Gale, Battle Fire], monsters: [Mosquito, Mosquito] }

weapons:
  - { name: Dagger, icon: 🔪, description: "A small, quick blade.",
      kind: melee, cost: 1, damage: 2 }
  - { name: Sabre, icon: 🗡️, description: "A curved blade that cuts deep.",
      kind: melee, cost: 2, damage: 4 }
  - { name: Longsword, icon: ⚔️, description: "A long, trusty sword.",
      kind: melee, cost: 2, damage: 4 }
  - { name: Hatchet, icon: 🪓, description: "A small axe for one hand.",
      kind: melee, cost: 2, damage: 3 }
  - { name: Staff, icon: 🪄, description: "A stout stick for a quick knock.",
      kind: melee, cost: 1, damage: 2 }
  - { name: Pike, icon: 🔱, description: "So long that it reaches two steps.",
      kind: melee, cost: 2, damage: 3, range: 2 }
  - { name: Stone Maul, icon: 🔨, description: "A huge hammer that knocks enemies back.",
      kind: melee, cost: 2, damage: 6, effects: [{ push: 1 }] }
  - { name: Burning Club, icon: 🪵, description: "A blazing log that sets enemies alight.",
      kind: melee, cost: 2, damage: 6, effects: [{ condition: burning, rounds: 2 }] }
  - { name: Fangs, icon: 🦷, description: "Big, sharp teeth.",
      kind: melee, cost: 2, damage: 4 }
  - { name: Sting, icon: 🪡, description: "A tiny prick that no armour stops.",
      kind: melee, cost: 1, damage: 1, piercing: true }
  - { name: Crossbow, icon: 🏹, description: "Shoots a heavy bolt a long way.",
      kind: ranged, cost: 2, damage: 4, range: 7 }
  - { name: Flintlock, icon: 🔫, description: "One loud shot, then it needs reloading.",
      kind: pistol, damage: 4, range: 6 }
  - { name: Pocket Pistol, icon: 💥, description: "A little pistol for one close shot.",
      kind: pistol, damage: 3, range: 4 }
  - { name: Ember Knuckles, icon: 🤜, description: "Hot punches that set enemies alight.",
      kind: knuckles, damage: 1, effects: [{ condition: burning, rounds: 2 }] }
  - { name: Gale Knuckles, icon: 🤛, description: "The wind carries your punch two steps.",
      kind: knuckles, range: 2 }

spells:
  - { name: Fire Dart, icon: ☄️, description: "A little flame that flies far.",
      element: fire, level: 1, cost: 2, range: 6, resist: 6, effects: [{ damage: 2, perPower: 1 }] }
  - { name: Searing Brand, icon: ♨️, description: "A hot mark that hurts while you keep it up.",
      element: fire, level: 2, cost: 2, range: 5, sustained: true, effects: [{ damage: 2, piercing: true }] }
  - name: Flame Burst
    icon: 🔥
    description: Sets a whole group of enemies alight.
    element: fire
    level: 3
    cost: 4
    range: 4
    resist: 6
    effects: [{ damage: 2, perPower: 1, area: 1 }, { condition: burning, rounds: 2, area: 1 }]
  - { name: Battle Fire, icon: ❤️‍🔥, description: "Friends who stand together hit harder.",
      element: fire, level: 1, cost: 2, range: 4, effects: [{ bonus: { damage: 1 }, rounds: 2, area: 1 }] }

  - { name: Healing Spring, icon: ⛲, description: "Cool water that heals a friend.",
      element: water, level: 1, cost: 2, range: 4, effects: [{ heal: 2, perPower: 1 }] }
  - { name: Ice Wall, icon: 🧊, description: "Blocks the way with ice.",
      element: water, level: 2, cost: 2, range: 5, sustained: true, effects: [{ wall: true, area: 1 }] }
  - { name: Whirlpool, icon: 🌀, description: "Swirling water that is slow to cross.",
      element: water, level: 2, cost: 2, range: 6, sustained: true, effects: [{ slow: 1, area: 1 }] }
  - { name: Downpour, icon: 🌧️, description: "Soaks enemies, so they are easier to hit.",
      element: water, level: 1, cost: 1, range: 6, resist: 6, effects: [{ condition: soaked, area: 1 }] }
  - { name: Frost Lance, icon: ❄️, description: "Hurts an enemy and freezes their feet.",
      element: water, level: 1, cost: 2, range: 6, resist: 7, effects: [{ damage: 1, perPower: 1 }, { condition: frozen }] }

  - { name: Stone Skin, icon: 🪨, description: "Hard skin makes every blow hurt less.",
      element: earth, level: 1, cost: 1, range: 3, sustained: true, effects: [{ bonus: { reduction: 1 } }] }
  - { name: Rock Spike, icon: ⛰️, description: "A sharp rock shoots out of the ground.",
      element: earth, level: 1, cost: 2, range: 5, resist: 6, effects: [{ damage: 3, perPower: 1 }] }
  - { name: Tremor, icon: 🫨, description: "Shakes and stuns the enemies next to you.",
      element: earth, level: 3, cost: 4, range: 0, resist: 5, effects: [{ damage: 2, area: 1 }, { condition: stunned, area: 1 }] }

  - { name: Mist Veil, icon: 🌫️, description: "Hide in mist, where no enemy can see you.",
      element: air, level: 1, cost: 1, range: 0, sustained: true, effects: [{ condition: invisible }] }
  - { name: Tailwind, icon: 🍃, description: "The wind helps a friend run further.",
      element: air, level: 1, cost: 1, range: 3, effects: [{ bonus: { move: 1 }, perPower: 1, rounds: 2 }] }
  - { name: Gale, icon: 💨, description: "Blows an enemy back.",
      element: air, level: 1, cost: 1, range: 3, resist: 6, effects: [{ push: 1, perPower: 1 }] }
  - { name: Lightning, icon: ⚡, description: "A flash that goes through any armour.",
      element: air, level: 2, cost: 3, range: 7, resist: 7, effects: [{ damage: 2, perPower: 1, piercing: true }] }

maps:
  - name: River Camp
    icon: 🏕️
    description: Campfires by a shallow river.
    theme: river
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
    icon: ⚓
    description: A harbour with decks to climb.
    theme: harbour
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
    icon: 🏛️
    description: Old pillars, and fires that never go out.
    theme: temple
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
    icon: 🏔️
    description: A snowy way between high ledges.
    theme: snow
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
    icon: 🦹
    description: Robbers wait at the river. A good first fight.
    map: River Camp
    difficulty: 95
    enemies:
      - { enemy: Brigand, count: 5, at: I4 }
      - { enemy: Crossbowman, count: 2, at: K1 }
      - { enemy: Mosquito, count: 2, at: J7 }
  - name: The Corsair's Landing
    icon: 🏴‍☠️
    description: Pirates have come ashore. Chase them off!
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
    icon: 🗿
    description: Golems and fire lizards guard the temple.
    map: Ember Temple
    difficulty: 60
    enemies:
      - { enemy: Stone Golem, count: 2, at: H4 }
      - { enemy: Fire Salamander, count: 3, at: J6 }
      - { enemy: Storm Shaman, at: K5 }
      - { enemy: Brigand, at: K3 }
  - name: The Yeti's Pass
    icon: 🦍
    description: A yeti and a witch bar the way. The hardest fight!
    map: Frozen Pass
    difficulty: 40
    enemies:
      - { enemy: Giant Yeti, at: J4 }
      - { enemy: Frost Witch, at: K6 }
      - { enemy: Dire Wolf, count: 2, at: I2 }
