import { findFit } from "../../engine/autopilot/fitting.ts";
import { hardened } from "../../engine/autopilot/hardening.ts";
import { levelsOf } from "../../engine/autopilot/simulation.ts";
import { addTrial, runTrial, type Trial } from "../../engine/autopilot/trial.ts";
import { NO_CONTENT } from "../../engine/content.ts";
import { quickDice } from "../../engine/dice/dice.ts";
import { SeededDice } from "../../engine/dice/seed.ts";
import { decide, playOn } from "../../engine/game/decide.ts";
import type { Order } from "../../engine/game/orders.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { type Level, type Levels, type Plan, quickLevel } from "../../engine/levels.ts";
import { orThrow } from "../../engine/user-error.ts";
import { originOf } from "../../heroes/edits.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import type { Fight } from "../fight.ts";
import { savedPartyOf } from "../party/party.ts";

/** Some fights for a worker to simulate. */
export interface TrialTask {
  readonly rules: string;
  /** JSON. */
  readonly state: string;
  /** To be carried out first. */
  readonly fit?: Order<"fit">;
  /** The dice that the real start will roll, so that the fit allows for who goes first. */
  readonly opening?: StartingDice;
  /** In a share of the fights the players never cast a spell. */
  readonly isPartlyPlain?: boolean;
  readonly levels: Levels;
  readonly fights: number;
  readonly seed: number;
}

interface StartingDice {
  readonly seed: string;
  readonly rolled: number;
  readonly queue: readonly number[];
}

type Unfitted = Fight | Pick<Fight, "rules" | "state" | "level" | "chosenLevel">;

export type RunTrial = (task: TrialTask) => Promise<Trial>;

/** The share of the trials in which the players never cast. It is under half, since an easy fight promises such players less. */
const PLAIN_SHARE = 1 / 3;

/** A worker's part. */
export function playTrial({ rules: name, state: json, fit, opening, isPartlyPlain, ...task }: TrialTask): Trial {
  const rules = ruleSetNamed(name);
  const state: unknown = JSON.parse(json);
  if (fit) carryOut(rules, state, fit, opening);
  rules.fitting?.trim?.(state);
  const play = (fights: number, seed: number) => runTrial(rules, JSON.stringify(state), task.levels, fights, seed);
  if (!isPartlyPlain) return play(task.fights, task.seed);
  const plain = Math.round(task.fights * PLAIN_SHARE);
  const withMagic = play(task.fights - plain, task.seed);
  rules.fitting?.forgetMagic(state);
  return addTrial(withMagic, play(plain, -task.seed));
}

/** The order that fits a fight to its party, if it is still to be fitted. A level that the GM has chosen stays. */
export async function fitFor(
  fight: Unfitted,
  run: RunTrial,
  opening?: StartingDice,
): Promise<Order<"fit"> | undefined> {
  const { rules, chosenLevel } = fight;
  const goal = rules.fitting?.goalOf(fight.state);
  if (!rules.fitting || !goal) return undefined;
  // Later commands change the fight's own state in place.
  const seen = asFitted(fight);
  const state = JSON.stringify(seen);
  const level = chosenLevel ?? goal.level;
  const levels = levelsOf(rules, fight.state, quickLevel(level));
  const orderOf = (plan: Plan): Order<"fit"> => ({ verb: "fit", ...plan, level });
  const tryPlan = (plan: Plan, fights: number, seed: number) =>
    run({ rules: rules.name, state, fit: orderOf(plan), opening, isPartlyPlain: goal.isGentle, levels, fights, seed });
  const plan = await findFit(rules.fitting.candidates(seen), goal, tryPlan);
  const adventuring = "adventuring" in fight ? fight.adventuring : undefined;
  if (!adventuring) return orderOf(plan);
  const { harder, adventure } = adventuring;
  return orderOf(hardened(plan, { harder, depth: adventure.depth ?? 1, heroes: rules.party(fight.state).length }));
}

/** The fight with the party that its enemies are to match: as it is, or without all that it has gained. */
function asFitted(fight: Unfitted): unknown {
  if (!("adventuring" in fight && fight.adventuring?.isFittedToClasses)) return fight.state;
  const { rules, library } = fight;
  const state = structuredClone(fight.state);
  for (const { name, hero } of savedPartyOf(fight)) {
    const { model } = originOf(hero, library);
    if (model) rules.recast?.(state, name, model, library);
  }
  return state;
}

/** A fight as it would be played from here, as JSON, with the level of the GM's side. */
export async function asPlayed(fight: Unfitted, run: RunTrial): Promise<{ state: string; level: Level }> {
  const { rules, level } = fight;
  const state = structuredClone(fight.state);
  const fit = await fitFor(fight, run);
  if (fit) carryOut(rules, state, fit);
  return { state: JSON.stringify(state), level: fit?.level ?? level };
}

function carryOut(rules: RuleSet, state: unknown, fit: Order<"fit">, opening?: StartingDice): void {
  const dice = opening ? new SeededDice(opening.seed, opening.rolled, [...opening.queue]) : quickDice(0);
  const orders: Order[] = opening ? [fit, { verb: "start" }] : [fit];
  for (const order of orders) orThrow(decide(rules, playOn(rules, state, dice), order, NO_CONTENT));
}
