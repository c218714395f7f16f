/** What a combatant has done in a fight, for its ending to tell. */
export interface Deeds {
  readonly wounds: number;
  readonly felled: number;
  readonly healed: number;
}

export const NO_DEEDS: Deeds = { wounds: 0, felled: 0, healed: 0 };

/** Counts a change in somebody's life for whoever caused it. Hurting oneself is no deed. */
export function credit<C extends { life: number; deeds?: Deeds }>(doer: C | undefined, target: C, life: number): void {
  const change = life - target.life;
  if (!doer || (doer === target && change < 0)) return;
  const { wounds, felled, healed } = doer.deeds ?? NO_DEEDS;
  doer.deeds = {
    wounds: wounds + Math.max(0, -change),
    felled: felled + Number(life === 0),
    healed: healed + Math.max(0, change),
  };
}
