import type { Plan } from "./levels.ts";
import { LIMITS } from "./limits.ts";
import type { Prediction, Sample } from "./prediction.ts";
import { predict, strengthOf } from "./prediction.ts";
import type { Fitting, Goal } from "./rule-set.ts";
import type { Trial } from "./trial.ts";
import { addTrial, noTrial } from "./trial.ts";

/** Plays so many fights with a plan. No two calls of one search have the same `seed`. */
export type TryPlan = (plan: Plan, fights: number, seed: number) => Promise<Trial>;

/** A trial is small while little is known of its plan. With `enough`, a chance is good to about 4 points. */
const FIGHTS = { least: 12, most: 48, enough: 700 };
const MOST_TRIALS = 100;
/** What a plan's faults cost, where missing the chance by one point costs 0.01. */
const COST = { overtime: 0.9, down: 6, walkover: 0.7, life: 0.05, dice: 0.008, enemy: 0.002 };
/** A miss beyond this costs so many times more once it is certain, which sends the search to plans that are not. */
const WIDE = { miss: 0.04, times: 4, excused: 1 };
/** After this share of the budget, only plans that are known from a trial's worth of fights are weighed. */
const EXPLORING = 0.7;
/** The changes in strength that are weighed for the next trial. */
const STRIDES = [-0.7, -0.3, -0.12, -0.05, 0, 0.05, 0.12, 0.3, 0.7];

/**
 * Finds the enemies against which a novice party's fight goes as the goal says. It plays a few fights against the plan
 * that looks best, and looks again, until that plan is well known. Work is counted and not timed, so the result is always the same.
 */
export async function findFit<State>(
  fitting: Fitting<State>,
  state: State,
  goal: Goal,
  tryPlan: TryPlan,
): Promise<Plan & { readonly chance?: number }> {
  const ladder = fitting.ladder(state);
  const samples: Sample[] = [];
  const total = noTrial();
  let best = { plan: ladder[Math.floor(ladder.length / 3)] ?? noPlan(), chance: 0, evidence: 0 };
  for (let seed = 1, spent = 0; spent < 1 && best.evidence < FIGHTS.enough; seed += 1) {
    const { plan, evidence } = best;
    const trial = await tryPlan(plan, Math.min(FIGHTS.least + Math.floor(evidence / 2), FIGHTS.most), seed);
    addTrial(total, trial);
    spent = Math.max(total.commands / fitting.commands, total.steps / LIMITS.fittingSteps, seed / MOST_TRIALS);
    // A fight that is too large to play out counts as lost, which leads to smaller ones.
    note(samples, plan, trial.fights > 0 ? trial : { ...trial, fights: 1, rounds: goal.rounds });

    const weighed = [...samples.map((sample) => sample.plan), ...plansNear(plan, ladder)].map((each) => {
      const predicted = predict(samples, each);
      const cost =
        missOf(predicted, goal) + paceOf(predicted, goal) + changeOf(each, ladder) + doubtOf(predicted, spent);
      return { plan: each, ...predicted, cost };
    });
    const known = weighed.filter((each) => each.evidence >= FIGHTS.least);
    best = (spent > EXPLORING && known.length > 0 ? known : weighed).reduce((a, b) => (b.cost < a.cost ? b : a));
  }
  return { ...best.plan, chance: best.evidence < FIGHTS.most ? undefined : best.chance };
}

function note(samples: Sample[], plan: Plan, trial: Trial): void {
  const same = samples.find(
    ({ plan: { count, dice, life } }) => count === plan.count && dice === plan.dice && life === plan.life,
  );
  if (same) addTrial(same, trial);
  else samples.push({ ...trial, plan, strength: strengthOf(plan) });
}

/** Other numbers and dice nearby, each with the lives that make them about as strong. */
function plansNear(plan: Plan, ladder: readonly Plan[]): Plan[] {
  const counts = [-plan.count / 2, -2, -1, 0, 1, 2, plan.count / 2].map((more) => plan.count + Math.trunc(more));
  const steps = [...new Set(ladder.map(({ dice }) => dice))].filter((dice) => Math.abs(dice - plan.dice) <= 2);
  return [...new Set(counts)]
    .filter((count) => ladder.some((rung) => rung.count === count))
    .flatMap((count) =>
      steps.flatMap((dice) => {
        const even = Math.exp(strengthOf(plan) - strengthOf({ count, dice, life: 1 }));
        const lives = [even - 1, even + 1, ...STRIDES.map((stride) => even * Math.exp(stride))];
        const allowed = lives.map((life) => Math.min(Math.max(Math.round(life), count), count * LIMITS.stat));
        return [...new Set(allowed)].map((life) => ({ count, dice, life }));
      }),
    );
}

function missOf({ chance, evidence }: Prediction, goal: Goal): number {
  const miss = Math.abs(chance - goal.chance);
  // Time on their feet comes first, so such a party may win more often than the goal says.
  const times = goal.onFeet !== undefined && chance > goal.chance ? WIDE.excused : WIDE.times;
  return miss + (Math.max(0, miss - WIDE.miss) * times * evidence) / (evidence + FIGHTS.most);
}

/** Where a party cannot be made to lose, a hero who faints now and then still makes it feel close. */
function paceOf({ rounds, down }: Prediction, goal: Goal): number {
  const overtime = COST.overtime * Math.max(0, Math.log(rounds / goal.rounds));
  const tooLongDown = goal.onFeet === undefined ? 0 : down - (1 - goal.onFeet);
  return overtime + Math.max(COST.down * tooLongDown, COST.walkover * -tooLongDown);
}

/** Enemies should stay themselves. A boss is better off with weaker dice than with hardly any life, and a crowd is a long wait. */
function changeOf({ count, dice, life }: Plan, ladder: readonly Plan[]): number {
  const written = ladder.find((rung) => rung.count === count) ?? noPlan();
  return COST.life * Math.log(life / written.life) ** 2 + COST.dice * Math.abs(dice) + COST.enemy * count;
}

/** A good figure from few fights may be luck. That matters more as the budget for checking it is `spent`. */
function doubtOf({ evidence }: Prediction, spent: number): number {
  return 0.5 / Math.sqrt(1 + evidence + 150 * Math.max(0, 1 - spent) ** 2);
}

function noPlan(): never {
  throw new Error("There is no enemy to fit");
}
