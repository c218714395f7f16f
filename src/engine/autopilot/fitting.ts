import type { Candidate, Goal } from "../game/fitting.ts";
import type { Plan } from "../levels.ts";
import { LIMITS } from "../limits.ts";
import { logOdds, type Prediction, predict, type Sample, strengthOf } from "./prediction.ts";
import { addTrial, noTrial, type Trial } from "./trial.ts";

/** Plays so many fights with a plan. No two calls of one search have the same `seed`. */
export type TryPlan = (plan: Plan, fights: number, seed: number) => Promise<Trial>;

/** A trial is small while little is known of its plan. */
const FIGHTS = { least: 8, most: 40 };
const MOST_TRIALS = 60;
/** What a plan's faults cost, where missing a chance of 70% by one point costs 0.01. */
const COST = { miss: 0.21, surplus: 0.008, overtime: 0.6, down: 3 };
/** A miss beyond this costs so many times more once it is certain, which sends the search to plans that are not. */
const WIDE = { miss: 0.04, times: 3 };
/** Players do not notice a chance of winning that is off by less. */
const FELT_MISS = 0.05;
/** After this share of the budget, only plans that have been played are weighed. */
const EXPLORING = 0.75;

/**
 * Finds the enemies against which a party's fight goes as the goal says. It plays a few fights against the plan that
 * looks best, and looks again, until that plan is well known. Work is counted and not timed, so the result is always the same.
 * The search begins with the first of the candidates.
 */
export async function findFit(
  candidates: readonly Candidate[],
  goal: Goal,
  tryPlan: TryPlan,
): Promise<Plan & { readonly chance?: number }> {
  const [first] = candidates;
  if (!first) throw new Error("There is no enemy to fit");
  const samples: Sample[] = [];
  const total = noTrial();
  let best = { plan: first.plan, chance: 0, evidence: 0 };
  let next = best;
  for (let seed = 1, spent = 0; spent < 1 && !isSettled(next, goal); seed += 1) {
    const { plan, evidence } = next;
    const trial = await tryPlan(plan, Math.min(FIGHTS.least + Math.floor(evidence / 2), FIGHTS.most), seed);
    addTrial(total, trial);
    spent = Math.max(total.commands / goal.commands, total.steps / LIMITS.fittingSteps, seed / MOST_TRIALS);
    // A fight that is too large to play out counts as lost, which leads to smaller ones.
    note(samples, plan, trial.fights > 0 ? trial : { ...trial, fights: 1, rounds: goal.rounds });

    const weighed = candidates.map(({ plan: each, change }) => {
      const predicted = predict(samples, each, goal.chance);
      const cost = missOf(predicted, goal) + paceOf(predicted, goal) + change + doubtOf(predicted, spent);
      return { plan: each, ...predicted, cost };
    });
    const known = weighed.filter((each) => each.evidence >= FIGHTS.least);
    best = cheapest(spent > EXPLORING && known.length > 0 ? known : weighed);
    // More fights against a plan that plainly misses would only confirm that, so they go to the best of the little known.
    const others =
      spent < EXPLORING && plainlyMisses(best, goal) ? weighed.filter((each) => each.evidence < FIGHTS.most) : [];
    next = others.length > 0 ? cheapest(others) : best;
  }
  return { ...best.plan, chance: best.evidence < FIGHTS.most ? undefined : best.chance };
}

/** Where the chance may be exceeded, half of the fights are enough if hardly any of them was lost. */
function isSettled({ chance, evidence }: Pick<Prediction, "chance" | "evidence">, goal: Goal): boolean {
  const isSafe = goal.isGentle && 1 - chance < (1 - goal.chance) / 3;
  return evidence >= (isSafe ? goal.fights / 2 : goal.fights);
}

function cheapest<T extends { readonly cost: number }>(plans: readonly T[]): T {
  return plans.reduce((a, b) => (b.cost < a.cost ? b : a));
}

/** Whether a plan's chance is off the goal by more than its standard error, and by enough to be felt. */
function plainlyMisses({ chance, evidence }: Pick<Prediction, "chance" | "evidence">, goal: Goal): boolean {
  const error = Math.sqrt((goal.chance * (1 - goal.chance)) / evidence);
  return !goal.isGentle && evidence >= 2 * FIGHTS.most && Math.abs(chance - goal.chance) > Math.max(error, FELT_MISS);
}

function note(samples: Sample[], plan: Plan, trial: Trial): void {
  const same = samples.find((sample) => sample.plan === plan);
  if (same) addTrial(same, trial);
  else samples.push({ ...trial, plan, strength: strengthOf(plan) });
}

function missOf({ chance, evidence }: Prediction, goal: Goal): number {
  const surplus = logOdds(chance) - logOdds(goal.chance);
  if (surplus > 0 && goal.isGentle) return surplus * COST.surplus;
  const miss = Math.abs(surplus) * COST.miss;
  return miss + (Math.max(0, miss - WIDE.miss) * WIDE.times * evidence) / (evidence + FIGHTS.most);
}

function paceOf({ rounds, down }: Prediction, { rounds: most, onFeet = 0 }: Goal): number {
  return COST.overtime * Math.max(0, Math.log(rounds / most)) + COST.down * Math.max(0, down - (1 - onFeet));
}

/** A good figure from few fights may be luck. That matters more as the budget for checking it is `spent`. */
function doubtOf({ evidence }: Prediction, spent: number): number {
  return 0.5 / Math.sqrt(1 + evidence + 150 * Math.max(0, 1 - spent) ** 2);
}
