# What the starter heroes can learn. A talent with no looks of its own has those of what it gives.
pack: seals-talents
version: 1
rules: seals

talents:
  # For any hero.
  - { name: Hardy, gear: { life: 4 },
      icon: 🧸, description: "Four more life." }
  - { name: Fleet of Foot, gear: { move: 2 },
      icon: 🐇, description: "Run two steps further." }
  - { name: Quick Wits, gear: { react: 3 },
      icon: 🦊, description: "Act sooner, and shrug off more seals." }
  - { name: Tame Mosquito, monster: Mosquito,
      icon: 🦟, description: "Call a mosquito to your side, once a fight." }
  - { name: Firefly, spell: Firefly, gear: { concentration: 3 } }
  - { name: Parry, level: 3, gear: { blocks: 1 },
      icon: 🤺, description: "Block one more hit each round." }
  - { name: Wolf Friend, level: 4, monster: Dire Wolf,
      icon: 🐺, description: "Call a dire wolf to your side, once a fight." }
  - { name: Thick Skin, level: 6, gear: { reduction: 1 },
      icon: 🦏, description: "Every blow hurts a little less." }
  - { name: Salamander Friend, level: 7, monster: Fire Salamander,
      icon: 🦎, description: "Call a fire salamander to your side, once a fight." }
  - { name: Second Nature, level: 8, gear: { actions: 1 },
      icon: ⏱️, description: "One more action in every turn." }
  - { name: Sure Hand, level: 9, gear: { attack: 1 },
      icon: ✋, description: "One more die for every attack." }

  # For some classes.
  - { name: Spiked Shield, classes: [Shieldbearer], weapon: Spiked Shield }
  - { name: Pike, classes: [Shieldbearer], weapon: Pike }
  - { name: Pocket Pistol, classes: [Shieldbearer, Duellist], weapon: Pocket Pistol }
  - { name: Banner Bearer, classes: [Shieldbearer], spell: Battle Fire, gear: { concentration: 4 },
      icon: 🚩, description: "Learn to concentrate, and make friends hit harder." }
  - { name: Field Medic, classes: [Shieldbearer, Pistoleer], level: 3, spell: Healing Spring, gear: { concentration: 4 },
      icon: 🩹, description: "Learn to concentrate, and heal friends with water." }
  - { name: Whip, classes: [Duellist], weapon: Whip }
  - { name: Blowpipe, classes: [Duellist, Pistoleer], weapon: Blowpipe }
  - { name: Dazzle, classes: [Duellist, Brawler], spell: Dazzle }
  - { name: Spinning Strike, classes: [Duellist, Brawler], level: 4, spell: Spinning Strike, gear: { concentration: 2 } }
  - { name: Gale, classes: [Duellist], spell: Gale }
  - { name: Blunderbuss, classes: [Pistoleer], weapon: Blunderbuss }
  - { name: Flare Gun, classes: [Pistoleer], weapon: Flare Gun }
  - { name: Gun Smoke, classes: [Pistoleer], spell: Mist Veil, gear: { concentration: 3 },
      icon: 🌫️, description: "Learn to concentrate, and reload unseen in the mist." }
  - { name: Long Rifle, classes: [Pistoleer], level: 4, weapon: Long Rifle }
  - { name: Fourth Shot, classes: [Pistoleer], level: 5, gear: { shots: 1 },
      icon: 🤹, description: "Fire one more pistol each round." }
  - { name: Frost Lance, classes: [Summoner], spell: Frost Lance }
  - { name: Rock Spike, classes: [Summoner], spell: Rock Spike }
  - { name: Lightning, classes: [Summoner], spell: Lightning }
  - { name: Flame Burst, classes: [Summoner], level: 4, spell: Flame Burst }
  - { name: Deep Focus, classes: [Summoner, Petros Warden], level: 3, gear: { concentration: 2 },
      icon: 🧘, description: "Two more concentration for your seals." }
  - { name: Raw Power, classes: [Summoner, Petros Warden], level: 6, gear: { power: 1 },
      icon: 🔮, description: "Your seals grow stronger." }
  - { name: Golem Friend, classes: [Summoner, Petros Warden], level: 9, monster: Stone Golem,
      icon: 🗿, description: "Call a stone golem to your side, once a fight." }
  - { name: Frost Knuckles, classes: [Brawler], weapon: Frost Knuckles }
  - { name: Thunder Knuckles, classes: [Brawler], weapon: Thunder Knuckles }
  - { name: Stone Skin, classes: [Brawler], spell: Stone Skin }
  - { name: Iron Fists, classes: [Brawler], level: 6, gear: { punchBonus: 1 },
      icon: 🦾, description: "Every punch hurts more." }
  - { name: Boulder, classes: [Petros Warden], weapon: Boulder }
  - { name: Quicksand, classes: [Petros Warden], spell: Quicksand }
  - { name: Mud Bath, classes: [Petros Warden], spell: Mud Bath }
  - { name: Landslide, classes: [Petros Warden], level: 4, spell: Landslide }

weapons:
  - { name: Spiked Shield, icon: 🛡️, description: "A second weapon, which shoves enemies away.",
      kind: melee, cost: 1, damage: 2, effects: [{ push: 2 }] }
  - { name: Whip, icon: ➰, description: "Reaches two steps, and tangles an enemy's feet.",
      kind: melee, cost: 1, damage: 2, range: 2, effects: [{ bonus: { move: -2 }, rounds: 1 }] }
  - { name: Blowpipe, icon: 🎋, description: "One free puff of poison, then it needs reloading.",
      kind: pistol, damage: 1, range: 4, effects: [{ condition: poisoned, rounds: 3 }] }
  - { name: Blunderbuss, icon: 📯, description: "A close blast that throws an enemy back.",
      kind: pistol, damage: 4, range: 2, effects: [{ push: 2 }] }
  - { name: Flare Gun, icon: 🎆, description: "A shot that sets an enemy alight.",
      kind: pistol, damage: 2, range: 5, effects: [{ condition: burning, rounds: 3 }] }
  - { name: Long Rifle, icon: 🔭, description: "One hard shot from right across the arena.",
      kind: pistol, damage: 5, range: 10 }
  - { name: Frost Knuckles, icon: 🧊, description: "Cold punches that freeze an enemy to the spot.",
      kind: knuckles, damage: 1, effects: [{ condition: frozen }] }
  - { name: Thunder Knuckles, icon: 🌩️, description: "Loud punches that send an enemy flying.",
      kind: knuckles, damage: 2, effects: [{ push: 2 }] }
  - { name: Boulder, icon: 🪨, description: "Too slow to catch them? Throw something.",
      kind: ranged, cost: 2, damage: 5, range: 4 }

spells:
  - { name: Firefly, icon: ✨, description: "A small spark to throw, and 3 more concentration.",
      element: fire, level: 0, cost: 1, range: 4, resist: 6, effects: [{ damage: 2 }] }
  - { name: Dazzle, icon: 🌟, description: "A blinking enemy attacks with one die fewer.",
      element: air, level: 0, cost: 1, range: 3, resist: 7, effects: [{ bonus: { attack: -1 }, rounds: 2 }] }
  - { name: Spinning Strike, icon: 🌪️, description: "Whirl through all the enemies next to you.",
      element: air, level: 0, cost: 3, range: 0, effects: [{ damage: 3, area: 1 }] }
  - { name: Quicksand, icon: ⏳, description: "Ground that is very slow to cross.",
      element: earth, level: 1, cost: 1, range: 5, sustained: true, effects: [{ slow: 2, area: 1 }] }
  - { name: Mud Bath, icon: 🛁, description: "Warm mud heals you and every friend next to you.",
      element: earth, level: 1, cost: 2, range: 0, effects: [{ heal: 1, perPower: 1, area: 1 }] }
  - { name: Landslide, icon: 🏔️, description: "Rolling stones hurt and scatter a group.",
      element: earth, level: 1, cost: 2, range: 4, resist: 6, effects: [{ damage: 2, area: 1 }, { push: 1, area: 1 }] }
