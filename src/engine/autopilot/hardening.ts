import type { Plan } from "../levels.ts";

interface Hardening {
  /** The fight's steps, with those of its depth. */
  readonly harder: number;
  /** That of an expedition, and 1 for any other adventure. */
  readonly depth: number;
  readonly heroes: number;
}

/** Each step adds this share of the enemies' life, and so many steps add a step of their dice. */
const STEP = { life: 0.12, forDice: 3 };

/** Makes a fitted fight harder or easier. The chance that the fitting found then no longer holds, so it is left out. */
export function hardened(fitted: Plan, { harder, depth, heroes }: Hardening): Plan {
  if (harder === 0) return fitted;
  const { count, dice, life } = fitted;
  // A lone hero takes every blow, and has nobody to wake them. A step counts half for them, and 1.25 for four or more.
  const counted = (steps: number) => (steps * (1 + Math.min(heroes, 4))) / 4;
  const moreLife = Math.sign(harder) * Math.ceil(life * STEP.life * Math.abs(counted(harder)));
  // One die can turn a sure win into a sure loss. So only the depth adds dice, as the heroes have grown for it.
  const moreDice = Math.trunc(counted(Math.min(harder, depth - 1)) / STEP.forDice);
  return { count, dice: dice + moreDice, life: Math.max(count, life + moreLife) };
}
