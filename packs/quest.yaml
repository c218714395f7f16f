# Khumaar's own starter pack. The game's text gives no stat blocks.
pack: quest-starter
version: 1
rules: quest

creatures:
  # The first four heroes are the standard party.
  - { name: Warrior, hero: true, life: 4, attack: 3, defence: 2, move: 3, potions: 1, traits: [fury], spells: [Whirlwind] }
  - { name: Archer, hero: true, life: 3, attack: 2, defence: 2, move: 4, range: 6, potions: 1, spells: [Pinning Shot] }
  - { name: Healer, hero: true, life: 3, attack: 2, defence: 2, move: 3, potions: 1, spells: [Mend, Blessing] }
  - { name: Wizard, hero: true, life: 3, attack: 2, defence: 1, move: 3, range: 3, spells: [Fireball, Sleep, Gust] }
  - { name: Knight, hero: true, life: 4, attack: 2, defence: 3, move: 2, potions: 1, spells: [Shield Bash, Rally] }
  - { name: Rogue, hero: true, life: 3, attack: 3, defence: 2, move: 5, potions: 1, spells: [Vanish, Throwing Knife] }

  - { name: Goblin, life: 2, attack: 2, defence: 1, move: 4, coins: 3 }
  - { name: Goblin Slinger, life: 2, attack: 2, defence: 1, move: 4, range: 4, coins: 3 }
  - { name: Goblin Shaman, life: 2, attack: 1, defence: 2, move: 3, range: 3, coins: 8, spells: [Mend, Curse] }
  - { name: Giant Rat, life: 1, attack: 1, defence: 1, move: 5, coins: 1 }
  - { name: Wolf, life: 2, attack: 2, defence: 2, move: 6, coins: 2 }
  - { name: Bandit, life: 3, attack: 2, defence: 2, move: 4, potions: 1, coins: 7 }
  - { name: Skeleton, life: 2, attack: 2, defence: 2, move: 3, coins: 4 }
  - { name: Skeleton Archer, life: 2, attack: 2, defence: 1, move: 3, range: 5, coins: 4 }
  - { name: Cave Spider, life: 2, attack: 2, defence: 2, move: 5, coins: 3, spells: [Web] }
  - { name: Ogre, life: 5, attack: 3, defence: 2, move: 2, coins: 15, spells: [Stomp] }
  - { name: Necromancer, life: 4, attack: 2, defence: 2, move: 3, range: 4, coins: 25, spells: [Drain Life, Curse] }
  - { name: Dragon, life: 8, attack: 4, defence: 2, move: 4, coins: 100, essential: true, spells: [Fire Breath] }

spells:
  - { name: Whirlwind, uses: 1, range: 0, effects: [{ damage: 1, area: 1 }] }
  - { name: Pinning Shot, uses: 1, range: 6, effects: [{ damage: 1 }, { bonus: { move: -3 }, rounds: 2 }] }
  - { name: Mend, uses: 2, range: 4, effects: [{ heal: 2 }] }
  - { name: Blessing, uses: 1, range: 4, effects: [{ bonus: { defence: 1 }, rounds: 3, area: 1 }] }
  - { name: Fireball, uses: 1, range: 5, effects: [{ damage: 1, area: 1 }] }
  - { name: Sleep, uses: 1, range: 4, effects: [{ condition: stunned, rounds: 2 }] }
  - { name: Gust, range: 2, effects: [{ push: 3 }] }
  - { name: Shield Bash, uses: 2, range: 1, effects: [{ condition: stunned, rounds: 1 }, { push: 1 }] }
  - { name: Rally, uses: 1, range: 0, effects: [{ bonus: { attack: 1 }, rounds: 2, area: 2 }] }
  - name: Vanish
    uses: 1
    range: 0
    effects: [{ condition: invisible, rounds: 3 }, { bonus: { attack: 1 }, rounds: 3 }]
  - { name: Throwing Knife, uses: 2, range: 3, effects: [{ damage: 1 }] }
  - { name: Curse, uses: 1, range: 5, effects: [{ bonus: { defence: -1 }, rounds: 3 }] }
  - { name: Web, uses: 1, range: 3, effects: [{ condition: stunned, rounds: 1 }] }
  - { name: Stomp, uses: 1, range: 0, effects: [{ damage: 1, area: 1 }, { push: 1, area: 1 }] }
  - { name: Drain Life, uses: 2, range: 4, effects: [{ damage: 1 }, { heal: 1 }] }
  - { name: Fire Breath, uses: 2, range: 3, effects: [{ damage: 2, area: 1 }] }

maps:
  - name: Forest Road
    rows:
      - "##...#....##"
      - "#......#...."
      - "H...#......."
      - "H..........E"
      - "H......#...E"
      - "H...#......."
      - "#.......#..."
      - "##...#....##"
  - name: Ruined Bridge
    rows:
      - "....####...."
      - ".#..####..#."
      - "H...####...."
      - "H..........E"
      - "H..........E"
      - "H...####...."
      - ".#..####..#."
      - "............"
      - "....####...."
  - name: Crypt
    rows:
      - "....#......."
      - "....#..#..#."
      - "H..........."
      - "H...#......E"
      - "H...#......E"
      - "H..........."
      - "....#..#..#."
      - "....#......."
  - name: Dragon Cave
    rows:
      - "####.....###"
      - "##.........#"
      - "#...#...#..."
      - "H..........."
      - "H.....#....E"
      - "H.....#....E"
      - "H..........."
      - "#...#...#..."
      - "##.........#"
      - "####.....###"

# `difficulty` is how often in 100 the standard party wins, with the autopilot playing both sides.
encounters:
  - name: Goblin Ambush
    map: Forest Road
    difficulty: 95
    enemies:
      - { enemy: Goblin, count: 5, at: I4 }
      - { enemy: Goblin Slinger, count: 3, at: L3 }
      - { enemy: Goblin Shaman, at: L5 }
  - name: The Toll Bridge
    map: Ruined Bridge
    difficulty: 80
    enemies:
      - { enemy: Ogre, at: H4 }
      - { enemy: Bandit, count: 3, at: J5 }
      - { enemy: Wolf, at: J8 }
      - { enemy: Giant Rat, at: J7 }
  - name: The Restless Dead
    map: Crypt
    difficulty: 60
    enemies:
      - { enemy: Skeleton, count: 3, at: H5 }
      - { enemy: Skeleton Archer, count: 3, at: L2 }
      - { enemy: Necromancer, at: L5 }
  - name: The Dragon's Hoard
    map: Dragon Cave
    difficulty: 40
    enemies:
      - { enemy: Dragon, at: K5 }
      - { enemy: Cave Spider, count: 2, at: K4 }
      - { enemy: Giant Rat, count: 2, at: J8 }
