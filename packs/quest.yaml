# Khumaar's own starter pack. The game's text gives no stat blocks.
pack: quest-starter
version: 1
rules: quest

creatures:
  # The first four heroes are the standard party.
  - { name: Warrior, icon: 🦁, description: "Brave as a lion, and hits hard.",
      hero: true, life: 4, attack: 3, defence: 2, move: 3, potions: 1, traits: [fury], spells: [Whirlwind] }
  - { name: Archer, icon: 🏹, description: "Shoots arrows from far away.",
      hero: true, life: 3, attack: 2, defence: 2, move: 4, range: 6, potions: 1, spells: [Pinning Shot] }
  - { name: Healer, icon: 😇, description: "Makes hurt friends well again.",
      hero: true, life: 3, attack: 2, defence: 2, move: 3, potions: 1, spells: [Mend, Blessing] }
  - { name: Wizard, icon: 🧙, description: "Knows fire, sleep and wind. Keep back from the enemy!",
      hero: true, life: 3, attack: 2, defence: 1, move: 3, range: 3, spells: [Fireball, Sleep, Gust] }
  - { name: Knight, icon: 🛡️, description: "Slow, but very hard to hurt.",
      hero: true, life: 4, attack: 2, defence: 3, move: 2, potions: 1, spells: [Shield Bash, Rally] }
  - { name: Rogue, icon: 🥷, description: "Quick and sneaky, and can vanish.",
      hero: true, life: 3, attack: 3, defence: 2, move: 5, potions: 1, spells: [Vanish, Throwing Knife] }

  - { name: Goblin, icon: 👺, description: "Small and cheeky, and never comes alone.",
      life: 2, attack: 2, defence: 1, move: 4, coins: 3 }
  - { name: Goblin Slinger, icon: 😝, description: "Flings stones from behind its friends.",
      life: 2, attack: 2, defence: 1, move: 4, range: 4, coins: 3 }
  - { name: Goblin Shaman, icon: 🍄, description: "Heals goblins and curses heroes.",
      life: 2, attack: 1, defence: 2, move: 3, range: 3, coins: 8, spells: [Mend, Curse] }
  - { name: Giant Rat, icon: 🐀, description: "Runs fast, but one hit is enough.",
      life: 1, attack: 1, defence: 1, move: 5, coins: 1 }
  - { name: Wolf, icon: 🐺, description: "So fast that nobody can run from it.",
      life: 2, attack: 2, defence: 2, move: 6, coins: 2 }
  - { name: Bandit, icon: 🦹, description: "A robber with a potion and a full purse.",
      life: 3, attack: 2, defence: 2, move: 4, potions: 1, coins: 7 }
  - { name: Skeleton, icon: 💀, description: "Rattling bones with a rusty sword.",
      life: 2, attack: 2, defence: 2, move: 3, coins: 4 }
  - { name: Skeleton Archer, icon: ☠️, description: "Shoots from afar, but breaks easily.",
      life: 2, attack: 2, defence: 1, move: 3, range: 5, coins: 4 }
  - { name: Cave Spider, icon: 🕷️, description: "Scuttles up and catches you in its web.",
      life: 2, attack: 2, defence: 2, move: 5, coins: 3, spells: [Web] }
  - { name: Ogre, icon: 👹, description: "Big, slow and strong. Mind its feet!",
      life: 5, attack: 3, defence: 2, move: 2, coins: 15, spells: [Stomp] }
  - { name: Necromancer, icon: 🧛, description: "A dark wizard who steals life.",
      life: 4, attack: 2, defence: 2, move: 3, range: 4, coins: 25, spells: [Drain Life, Curse] }
  - { name: Dragon, icon: 🐉, description: "Breathes fire, and sleeps on a heap of gold.",
      life: 8, attack: 4, defence: 2, move: 4, coins: 100, essential: true, spells: [Fire Breath] }

spells:
  - { name: Whirlwind, icon: 🌪️, description: "Spin round and hit every enemy next to you.",
      uses: 1, range: 0, effects: [{ damage: 1, area: 1 }] }
  - { name: Pinning Shot, icon: 📌, description: "An arrow that hurts and slows.",
      uses: 1, range: 6, effects: [{ damage: 1 }, { bonus: { move: -3 }, rounds: 2 }] }
  - { name: Mend, icon: 💚, description: "Heals a friend, or yourself.",
      uses: 2, range: 4, effects: [{ heal: 2 }] }
  - { name: Blessing, icon: 🌟, description: "Protects friends who stand together.",
      uses: 1, range: 4, effects: [{ bonus: { defence: 1 }, rounds: 3, area: 1 }] }
  - { name: Fireball, icon: 🔥, description: "Burns enemies who stand together.",
      uses: 1, range: 5, effects: [{ damage: 1, area: 1 }] }
  - { name: Sleep, icon: 💤, description: "An enemy nods off and misses two turns.",
      uses: 1, range: 4, effects: [{ condition: stunned, rounds: 2 }] }
  - { name: Gust, icon: 💨, description: "Blows an enemy away, as often as you like.",
      range: 2, effects: [{ push: 3 }] }
  - { name: Shield Bash, icon: 💫, description: "Knocks an enemy back, too dizzy to act.",
      uses: 2, range: 1, effects: [{ condition: stunned, rounds: 1 }, { push: 1 }] }
  - { name: Rally, icon: 📣, description: "Friends near you hit harder.",
      uses: 1, range: 0, effects: [{ bonus: { attack: 1 }, rounds: 2, area: 2 }] }
  - name: Vanish
    icon: 👻
    description: Turn invisible, then strike harder.
    uses: 1
    range: 0
    effects: [{ condition: invisible, rounds: 3 }, { bonus: { attack: 1 }, rounds: 3 }]
  - { name: Throwing Knife, icon: 🔪, description: "A quick throw that never misses.",
      uses: 2, range: 3, effects: [{ damage: 1 }] }
  - { name: Curse, icon: 🧿, description: "Makes an enemy easier to hit.",
      uses: 1, range: 5, effects: [{ bonus: { defence: -1 }, rounds: 3 }] }
  - { name: Web, icon: 🕸️, description: "Sticky threads that cost a turn.",
      uses: 1, range: 3, effects: [{ condition: stunned, rounds: 1 }] }
  - { name: Stomp, icon: 🦶, description: "Shakes the ground and throws enemies back.",
      uses: 1, range: 0, effects: [{ damage: 1, area: 1 }, { push: 1, area: 1 }] }
  - { name: Drain Life, icon: 🖤, description: "Takes life from an enemy and keeps it.",
      uses: 2, range: 4, effects: [{ damage: 1 }, { heal: 1 }] }
  - { name: Fire Breath, icon: 🌋, description: "A roaring flame. Do not stand together!",
      uses: 2, range: 3, effects: [{ damage: 2, area: 1 }] }

maps:
  - name: Forest Road
    icon: 🌲
    description: A path between tall trees.
    theme: forest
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
    icon: 🌉
    description: A river with two narrow ways across.
    theme: river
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
    icon: 🪦
    description: A dark hall with pillars to hide behind.
    theme: crypt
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
    icon: ⛰️
    description: A wide cave, deep in the mountain.
    theme: cave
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

# `difficulty` only ranks these, from the easiest down. `npm run balance` measures how often each is won.
encounters:
  - name: Goblin Ambush
    icon: 👺
    description: Goblins jump out of the bushes! A good first fight.
    map: Forest Road
    difficulty: 95
    enemies:
      - { enemy: Goblin, count: 5, at: I4 }
      - { enemy: Goblin Slinger, count: 3, at: L3 }
      - { enemy: Goblin Shaman, at: L5 }
  - name: The Toll Bridge
    icon: 👹
    description: An ogre and his robbers will not let you cross.
    map: Ruined Bridge
    difficulty: 80
    enemies:
      - { enemy: Ogre, at: H4 }
      - { enemy: Bandit, count: 3, at: J5 }
      - { enemy: Wolf, at: J8 }
      - { enemy: Giant Rat, at: J7 }
  - name: The Restless Dead
    icon: 💀
    description: A dark wizard has woken the skeletons.
    map: Crypt
    difficulty: 60
    enemies:
      - { enemy: Skeleton, count: 3, at: H5 }
      - { enemy: Skeleton Archer, count: 3, at: L2 }
      - { enemy: Necromancer, at: L5 }
  - name: The Dragon's Hoard
    icon: 🐉
    description: The hardest fight, for the biggest treasure.
    map: Dragon Cave
    difficulty: 40
    enemies:
      - { enemy: Dragon, at: K5 }
      - { enemy: Cave Spider, count: 2, at: K4 }
      - { enemy: Giant Rat, count: 2, at: J8 }
