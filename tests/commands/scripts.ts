/** Ana, whose turn it is, stands next to a goblin. Bo acts after her. */
export const SKIRMISH = `
  gm: /combat new map:8x6
  ana: /join character:Warrior name:Ana at:A1
  bo: /join character:Archer name:Bo at:A6
  gm: /spawn enemy:Goblin at:B1
  dice 6 6 1 1
  gm: /combat start`;

/** The same in seals, where Ana can block. The brigand acts after her. */
export const DUEL = `
  gm: /combat new rules:seals map:8x6
  ana: /join character:Shieldbearer name:Ana at:B2
  gm: /spawn enemy:Brigand at:C2 initiative:1
  dice 6
  gm: /combat start`;

/** A warband game of three, in which the host plays. */
export const RIVALS = `
  gm: /combat new rules:warband
  gm: /join character:Footman
  ana: /join character:Scout
  bo: /join character:Miner
  gm: /combat start`;
