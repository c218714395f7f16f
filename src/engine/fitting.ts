import type { Plan } from "./levels.ts";
import { LIMITS } from "./limits.ts";
import type { Fitting, Goal } from "./rule-set.ts";
import type { Trial } from "./trial.ts";

/** Plays so many fights with a plan. No two calls of one search have the same `seed`. */
export type TryPlan = (plan: Plan, fights: number, seed: number) => Promise<Trial>;

/** A trial at a point on a logarithmic scale: of the enemies' strength, or of their life. */
interface Sample extends Trial {
  readonly at: number;
}

interface Tuned {
  readonly plan: Plan;
  /** What the fights with this plan, or with nearly its life, came to. */
  readonly seen: Trial;
}

const ROUGH = { trials: 8, fights: 8, slope: 3 };
const FINE = { trials: 18, fights: 24, slope: 5 };
const MOST_PLANS = 6;
/** A plan that is this close to the chance wanted ends the search. */
const CLOSE_ENOUGH = 0.03;
/** Each round too many counts as a miss by this much. */
const A_ROUND = 0.02;
const EASING = { tries: 12, fights: 96, by: 0.88 };
/** No estimate strays further than this from where it began. */
const WIDEST = 5;

/**
 * Finds the enemies against which a novice party wins as often as the goal says. It first homes in on their strength,
 * which settles their number and dice, and then on their life. Work is counted and not timed, so the result is always the same.
 */
export async function findFit<State>(
  fitting: Fitting<State>,
  state: State,
  goal: Goal,
  tryPlan: TryPlan,
): Promise<Plan & { readonly chance?: number }> {
  const search = new Search(goal, tryPlan, fitting.commands);
  const plansAt = (strength: number) => fitting.plans(state, Math.exp(strength));
  const strength = await search.strength((at) => plansAt(at)[0]);
  const [likeliest, ...others] = plansAt(strength);

  let best = await search.tune(likeliest);
  for (const plan of others.slice(0, MOST_PLANS - 1)) {
    if (search.isSpent(0.6) || missOf(best.seen, goal) <= CLOSE_ENOUGH) break;
    const tuned = await search.tune(plan);
    if (missOf(tuned.seen, goal) < missOf(best.seen, goal)) best = tuned;
  }
  // Where heroes must stay on their feet, that comes before the chance.
  for (let tries = 1; tries <= EASING.tries && isTooGrim(best.seen, goal) && !search.isSpent(2); tries += 1) {
    const [plan] = plansAt(strength + tries * Math.log(EASING.by));
    best = { plan, seen: await search.play(plan, EASING.fights) };
  }
  const { wins, fights } = best.seen;
  return { ...best.plan, chance: fights < FINE.fights ? undefined : wins / fights };
}

class Search {
  private trials = 0;
  private readonly spent = { commands: 0, steps: 0 };

  constructor(
    private readonly goal: Goal,
    private readonly tryPlan: TryPlan,
    private readonly mostCommands: number,
  ) {}

  /** Whether so much of the budget is used up. */
  isSpent(share: number): boolean {
    return this.spent.commands > this.mostCommands * share || this.spent.steps > LIMITS.fittingSteps * share;
  }

  async play(plan: Plan, fights: number): Promise<Trial> {
    this.trials += 1;
    const trial = await this.tryPlan(plan, fights, this.trials);
    this.spent.commands += trial.commands;
    this.spent.steps += trial.steps;
    return trial;
  }

  async strength(planAt: (strength: number) => Plan): Promise<number> {
    const samples: Sample[] = [];
    let at = 0;
    while (samples.length < ROUGH.trials && !this.isSpent(0.25)) {
      samples.push({ ...(await this.play(planAt(at), ROUGH.fights)), at });
      at = this.crossing(samples, 0, ROUGH.slope);
    }
    return at;
  }

  /** Keeps a plan's number and dice, and finds its life. */
  async tune(first: Plan): Promise<Tuned> {
    const samples: Sample[] = [];
    let plan = first;
    while (samples.length < FINE.trials && !this.isSpent(1)) {
      samples.push({ ...(await this.play(plan, FINE.fights)), at: Math.log(plan.life) });
      const life = Math.round(Math.exp(this.crossing(samples, Math.log(first.life), FINE.slope)));
      plan = { ...plan, life: Math.min(Math.max(life, plan.count), plan.count * LIMITS.stat) };
    }
    const apart = ({ at }: Sample) => Math.abs(at - Math.log(plan.life));
    const nearest = Math.min(...samples.map(apart));
    return { plan, seen: sumOf(samples.filter((sample) => apart(sample) <= nearest + 0.04)) };
  }

  /**
   * Where the party's chance is the one wanted, on the logistic curve of this slope that expects as many wins as were seen.
   * Two imagined fights at `start` keep a run of wins or losses from sending it too far.
   */
  private crossing(samples: readonly Sample[], start: number, slope: number): number {
    const { chance } = this.goal;
    const all = [...samples, { at: start, fights: 2, wins: 2 * chance }];
    const surplusAt = (crossing: number) =>
      all.reduce((sum, { at, fights, wins }) => {
        const expected = 1 / (1 + (1 / chance - 1) * Math.exp(slope * (at - crossing)));
        return sum + wins - fights * expected;
      }, 0);
    let [low, high] = [start - WIDEST, start + WIDEST];
    while (high - low > 0.001) {
      const middle = (low + high) / 2;
      [low, high] = surplusAt(middle) > 0 ? [middle, high] : [low, middle];
    }
    return low;
  }
}

function sumOf(trials: readonly Trial[]): Trial {
  const sum = (of: keyof Trial) => trials.reduce((total, trial) => total + trial[of], 0);
  const [fights, wins, rounds] = [sum("fights"), sum("wins"), sum("rounds")];
  return { fights, wins, rounds, turns: sum("turns"), turnsDown: sum("turnsDown"), commands: 0, steps: 0 };
}

function missOf({ fights, wins, rounds }: Trial, goal: Goal): number {
  if (fights === 0) return 1;
  const overtime = Math.max(0, rounds / fights - (goal.rounds ?? Number.POSITIVE_INFINITY));
  // Half a standard error is forgiven, or luck alone would keep the search going.
  const luck = 0.25 / Math.sqrt(fights);
  return Math.abs(wins / fights - goal.chance) - luck + overtime * A_ROUND;
}

function isTooGrim({ fights, rounds, turns, turnsDown }: Trial, goal: Goal): boolean {
  if (goal.onFeet === undefined) return false;
  return 1 - turnsDown / turns < goal.onFeet || rounds / fights > (goal.rounds ?? Number.POSITIVE_INFINITY);
}
