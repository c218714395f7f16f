# What the starter heroes can learn. A talent with no looks of its own has those of what it gives.
pack: quest-talents
version: 1
rules: quest

talents:
  # For any hero.
  - { name: Tough, gear: { life: 1 },
      icon: 🧸, description: "One more life." }
  - { name: Fleet of Foot, gear: { move: 2 },
      icon: 🐇, description: "Run two steps further." }
  - { name: Packed Lunch, spell: Packed Lunch }
  - { name: Banana Skin, spell: Banana Skin }
  - { name: Funny Face, spell: Funny Face }
  - { name: Group Hug, spell: Group Hug }
  - { name: Turtle Trick, spell: Turtle Trick }
  - { name: Snowball, spell: Snowball }
  - { name: Stink Bomb, level: 4, spell: Stink Bomb }
  - { name: Lion Heart, level: 6, gear: { life: 2 },
      icon: ❤️‍🔥, description: "Two more lives." }
  - { name: Sure Hand, level: 9, gear: { attack: 1 },
      icon: ✋, description: "One more die for every attack." }

  # For some classes.
  - { name: Leaping Strike, classes: [Warrior], spell: Leaping Strike }
  - { name: Roar, classes: [Warrior], spell: Roar }
  - { name: Battle Rage, classes: [Warrior], spell: Battle Rage }
  - { name: Mighty Blow, classes: [Warrior, Knight], level: 5, spell: Mighty Blow }
  - { name: Stomp, classes: [Warrior, Knight], level: 3, spell: Stomp }
  - { name: Long Reach, classes: [Warrior, Knight, Healer, Rogue], level: 3, gear: { range: 1 },
      icon: 🦒, description: "Attack from one step further away." }
  - { name: Net Arrow, classes: [Archer], spell: Net Arrow }
  - { name: Boxing Arrow, classes: [Archer], spell: Boxing Arrow }
  - { name: Nettle Dart, classes: [Archer, Rogue], spell: Nettle Dart }
  - { name: Rain of Arrows, classes: [Archer], level: 3, spell: Rain of Arrows }
  - { name: Bullseye, classes: [Archer], level: 6, spell: Bullseye }
  - { name: Vanish, classes: [Archer, Wizard], level: 4, spell: Vanish }
  - { name: Sunbeam, classes: [Healer], spell: Sunbeam }
  - { name: Soap Bubble, classes: [Healer], spell: Soap Bubble }
  - { name: Cheer, classes: [Healer], spell: Cheer }
  - { name: Warm Rain, classes: [Healer], level: 4, spell: Warm Rain }
  - { name: Lullaby, classes: [Healer, Wizard], level: 5, spell: Lullaby }
  - { name: Star Dart, classes: [Wizard], spell: Star Dart }
  - { name: Slippery Ice, classes: [Wizard], spell: Slippery Ice }
  - { name: Shrink, classes: [Wizard], spell: Shrink }
  - { name: Chain Spark, classes: [Wizard], level: 4, spell: Chain Spark }
  - { name: Lance Charge, classes: [Knight], spell: Lance Charge }
  - { name: Challenge, classes: [Knight], spell: Challenge }
  - { name: Shield Wall, classes: [Knight], spell: Shield Wall }
  - { name: Trusty Pony, classes: [Knight], gear: { move: 3 },
      icon: 🐴, description: "Ride three steps further. No more coming last!" }
  - { name: Mend, classes: [Knight], level: 4, spell: Mend }
  - { name: Smoke Bomb, classes: [Rogue], spell: Smoke Bomb }
  - { name: Stolen Snack, classes: [Rogue], spell: Stolen Snack }
  - { name: Tied Laces, classes: [Rogue], spell: Tied Laces }
  - { name: Fan of Knives, classes: [Rogue], level: 4, spell: Fan of Knives }

spells:
  - { name: Packed Lunch, icon: 🥪, description: "A big bite for you or a friend beside you.",
      uses: 1, range: 1, effects: [{ heal: 3 }] }
  - { name: Banana Skin, icon: 🍌, description: "An enemy skids away and misses a turn.",
      uses: 1, range: 3, effects: [{ condition: stunned, rounds: 1 }, { push: 2 }] }
  - { name: Funny Face, icon: 🤪, description: "Enemies giggle too much to hit well.",
      uses: 1, range: 3, effects: [{ bonus: { attack: -1 }, rounds: 2, area: 1 }] }
  - { name: Group Hug, icon: 🤗, description: "Heals you and every friend next to you.",
      uses: 2, range: 0, effects: [{ heal: 1, area: 1 }] }
  - { name: Turtle Trick, icon: 🐢, description: "Tuck in your head, and blows bounce off.",
      uses: 1, range: 0, effects: [{ bonus: { defence: 2 }, rounds: 3 }] }
  - { name: Snowball, icon: ⛄, description: "Never misses, and makes cold feet slow.",
      uses: 1, range: 4, effects: [{ damage: 1 }, { bonus: { move: -2 }, rounds: 2 }] }
  - { name: Stink Bomb, icon: 🦨, description: "Enemies who stand together feel sick.",
      uses: 1, range: 3, effects: [{ condition: poisoned, rounds: 1, area: 1 }] }
  - { name: Leaping Strike, icon: 🦘, description: "Spring at a far enemy, and bounce back.",
      uses: 1, range: 3, effects: [{ damage: 1 }, { push: 1 }] }
  - { name: Roar, icon: 🗯️, description: "Enemies all around back off, trembling.",
      uses: 1, range: 0, effects: [{ bonus: { attack: -1 }, rounds: 4, area: 2 }, { push: 1, area: 2 }] }
  - { name: Battle Rage, icon: 😤, description: "Huff and puff, then run faster and hit harder.",
      uses: 1, range: 0, effects: [{ bonus: { attack: 2, move: 2 }, rounds: 8 }] }
  - { name: Mighty Blow, icon: 🔨, description: "Takes two lives at once.",
      uses: 1, range: 1, effects: [{ damage: 2 }] }
  - { name: Net Arrow, icon: 🥅, description: "A far enemy is tangled up for a turn.",
      uses: 2, range: 6, effects: [{ condition: stunned, rounds: 1 }] }
  - { name: Boxing Arrow, icon: 🥊, description: "Boing! It hurts, and sends an enemy flying.",
      uses: 1, range: 4, effects: [{ damage: 1 }, { push: 3 }] }
  - { name: Nettle Dart, icon: 🌿, description: "It stings in each of the next two turns.",
      uses: 1, range: 5, effects: [{ condition: poisoned, rounds: 2 }] }
  - { name: Rain of Arrows, icon: 🌧️, description: "Falls on enemies who stand together.",
      uses: 1, range: 6, effects: [{ damage: 1, area: 1 }] }
  - { name: Bullseye, icon: 🎯, description: "Takes two lives, from right across the map.",
      uses: 1, range: 9, effects: [{ damage: 2 }] }
  - { name: Sunbeam, icon: ☀️, description: "A ray of light that never misses.",
      uses: 2, range: 4, effects: [{ damage: 1 }] }
  - { name: Soap Bubble, icon: 🫧, description: "Keeps one friend safe inside.",
      uses: 2, range: 4, effects: [{ bonus: { defence: 3 }, rounds: 4 }] }
  - { name: Cheer, icon: 🎉, description: "A friend runs and hits better, as often as you like.",
      range: 5, effects: [{ bonus: { attack: 2, move: 2 }, rounds: 5 }] }
  - { name: Warm Rain, icon: 🌈, description: "Heals friends far and wide.",
      uses: 1, range: 4, effects: [{ heal: 2, area: 2 }] }
  - { name: Lullaby, icon: 🌙, description: "A whole group dozes through its turn.",
      uses: 1, range: 3, effects: [{ condition: stunned, rounds: 1, area: 1 }] }
  - { name: Star Dart, icon: 🌠, description: "A little star that finds a far enemy.",
      uses: 2, range: 6, effects: [{ damage: 1 }] }
  - { name: Slippery Ice, icon: 🧊, description: "Enemies on it are slow, and easy to hit.",
      uses: 1, range: 5, effects: [{ bonus: { move: -3, defence: -1 }, rounds: 4, area: 1 }] }
  - { name: Shrink, icon: 🐭, description: "A big enemy hits like a mouse.",
      uses: 1, range: 4, effects: [{ bonus: { attack: -2 }, rounds: 3 }] }
  - { name: Chain Spark, icon: ⚡, description: "Jumps from one enemy to the next.",
      uses: 1, range: 4, effects: [{ damage: 1, area: 2 }] }
  - { name: Lance Charge, icon: 🏇, description: "Out of the way! An enemy tumbles far back.",
      uses: 1, range: 2, effects: [{ damage: 1 }, { push: 3 }] }
  - { name: Challenge, icon: 🧤, description: "Throw down your glove, and an enemy loses heart.",
      uses: 1, range: 4, effects: [{ bonus: { attack: -1, defence: -1 }, rounds: 3 }] }
  - { name: Shield Wall, icon: 🏰, description: "Friends next to you shelter behind your shield.",
      uses: 1, range: 0, effects: [{ bonus: { defence: 2 }, rounds: 2, area: 1 }] }
  - { name: Smoke Bomb, icon: 🌫️, description: "Hides you and every friend next to you.",
      uses: 1, range: 0, effects: [{ condition: invisible, rounds: 2, area: 1 }] }
  - { name: Stolen Snack, icon: 🍪, description: "Pinch an enemy's biscuit. Their loss, your life.",
      uses: 2, range: 1, effects: [{ damage: 1 }, { heal: 1 }] }
  - { name: Tied Laces, icon: 👟, description: "An enemy trips, misses a turn and is easy to hit.",
      uses: 2, range: 1, effects: [{ condition: stunned, rounds: 1 }, { bonus: { defence: -1 }, rounds: 2 }] }
  - { name: Fan of Knives, icon: 🪭, description: "One throw for a whole group.",
      uses: 1, range: 3, effects: [{ damage: 1, area: 1 }] }
