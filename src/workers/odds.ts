import { randomInt } from "node:crypto";
import { addOutcome, type Odds, pilotOf, playOut } from "../engine/autopilot/simulation.ts";
import { quickDice } from "../engine/dice/dice.ts";
import type { Levels } from "../engine/levels.ts";
import { ruleSetNamed } from "../rules/index.ts";

/** Odds come from no seed, so the clock may bound them. A slice is short, so that other jobs get their turn. */
const SLICE_MS = 250;
/** A fight that needs more steps than this is too slow to be simulated while somebody waits. */
const MOST_STEPS = 2_000_000;

export interface OddsTask {
  readonly rules: string;
  /** JSON. */
  readonly state: string;
  readonly levels: Levels;
  /** The odds so far, which the slice adds to. */
  readonly odds: Odds;
  readonly mostFights: number;
}

/** Simulates fights for a moment. It gives nothing if one of them is too slow. */
export function simulateSlice({ rules: name, state: start, levels, odds, mostFights }: OddsTask): Odds | undefined {
  const rules = ruleSetNamed(name);
  const dice = quickDice(randomInt(2 ** 31));
  const deadline = performance.now() + SLICE_MS;
  do {
    const state: unknown = JSON.parse(start);
    rules.secrets.forget?.(state, dice);
    const outcome = playOut(rules, state, dice, pilotOf(rules, levels), MOST_STEPS);
    if (outcome.isOverBudget) return undefined;
    addOutcome(odds, outcome);
  } while (odds.fights < mostFights && performance.now() < deadline);
  return odds;
}
