import { decide, playOn } from "../engine/decide.ts";
import { quickDice } from "../engine/dice.ts";
import { findFit } from "../engine/fitting.ts";
import type { Level, Levels, Plan } from "../engine/levels.ts";
import type { Order } from "../engine/orders.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { SeededDice } from "../engine/seed.ts";
import { levelsOf, NO_CONTENT } from "../engine/simulation.ts";
import type { Trial } from "../engine/trial.ts";
import { runTrial } from "../engine/trial.ts";
import { orThrow } from "../engine/user-error.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { Fight } from "./fight.ts";

/** Some fights for a worker to simulate. */
export interface TrialTask {
  readonly rules: string;
  /** JSON. */
  readonly state: string;
  /** To be carried out first. */
  readonly fit?: Order<"fit">;
  /** The dice that the real start will roll, so that the fit allows for who goes first. */
  readonly opening?: Opening;
  readonly levels: Levels;
  readonly fights: number;
  readonly seed: number;
}

interface Opening {
  readonly seed: string;
  readonly rolled: number;
  readonly queue: readonly number[];
}

export type RunTrial = (task: TrialTask) => Promise<Trial>;

/** A worker's part. */
export function playTrial({ rules: name, state, fit, opening, levels, fights, seed }: TrialTask): Trial {
  const rules = ruleSetNamed(name);
  return runTrial(rules, fit ? fitted(rules, state, fit, opening) : state, levels, fights, seed);
}

/** The order that fits a fight to its party, if it is still to be fitted. A level that the GM has chosen stays. */
export async function fitFor(fight: Fight, run: RunTrial, opening?: Opening): Promise<Order<"fit"> | undefined> {
  const { rules, chosenLevel } = fight;
  const goal = rules.fitting?.goalOf(fight.state);
  if (!rules.fitting || !goal) return undefined;
  // Later commands change the fight's own state in place.
  const state = JSON.stringify(fight.state);
  const level = chosenLevel ?? goal.level;
  const levels = levelsOf(rules, fight.state, level);
  const orderOf = (plan: Plan): Order<"fit"> => ({ verb: "fit", ...plan, level });
  const tryPlan = (plan: Plan, fights: number, seed: number) =>
    run({ rules: rules.name, state, fit: orderOf(plan), opening, levels, fights, seed });
  return orderOf(await findFit(rules.fitting, JSON.parse(state), goal, tryPlan));
}

/** A fight as it would be played from here, as JSON, with the level of the GM's side. */
export async function asPlayed(fight: Fight, run: RunTrial): Promise<{ state: string; level: Level }> {
  const { rules, level } = fight;
  const state = JSON.stringify(fight.state);
  const fit = await fitFor(fight, run);
  return fit ? { state: fitted(rules, state, fit), level: fit.level } : { state, level };
}

function fitted(rules: RuleSet, json: string, fit: Order<"fit">, opening?: Opening): string {
  const state: unknown = JSON.parse(json);
  const dice = opening ? new SeededDice(opening.seed, opening.rolled, [...opening.queue]) : quickDice(0);
  const orders: Order[] = opening ? [fit, { verb: "start" }] : [fit];
  for (const order of orders) orThrow(decide(rules, playOn(rules, state, dice), order, NO_CONTENT));
  return JSON.stringify(state);
}
