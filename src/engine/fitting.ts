import type { Plan } from "./levels.ts";
import { LIMITS } from "./limits.ts";
import type { Fitting, Goal } from "./rule-set.ts";
import type { Trial } from "./trial.ts";
import { addTrial, noTrial } from "./trial.ts";

/** Plays so many fights with a plan. No two calls of one search have the same `seed`. */
export type TryPlan = (plan: Plan, fights: number, seed: number) => Promise<Trial>;

interface Found {
  readonly plan: Plan;
  /** What the fights with this plan, or with nearly its life, came to. */
  readonly seen: Trial;
}

/** The steps of the dice at which the enemies' number is varied, in the order tried. More dice make a fight shorter. */
const BASES = [0, 1, 2, -1, 3];
const ROUGH_FIGHTS = 12;
/** `slope` is how steeply the party's chance falls with the logarithm of the enemies' life. */
const FINE = { trials: 30, fights: 24, slope: 6 };
const EASING = { fights: 30, checks: 4 };
/** A plan that is this close to the chance wanted ends the search. */
const CLOSE_ENOUGH = 0.06;
/** Each round too many counts as a miss by this much. */
const A_ROUND = 0.01;
/** How many times their written life enemies may get, and the strongest of a ladder. */
const MOST_LIFE = { usual: 2, strongest: 30 };

/**
 * Finds the enemies against which a novice party wins as often as the goal says: first their number and dice, and then
 * their life. Work is counted and not timed, so the result is always the same.
 */
export async function findFit<State>(
  fitting: Fitting<State>,
  state: State,
  goal: Goal,
  tryPlan: TryPlan,
): Promise<Plan & { readonly chance?: number }> {
  const search = new Search(goal, tryPlan, fitting.commands);
  const ladders = BASES.map((base) => fitting.ladder(state, base));
  const { plan, seen } = await (goal.onFeet === undefined ? search.closest(ladders) : search.gentle(ladders[0] ?? []));
  return { ...plan, chance: seen.fights < FINE.fights ? undefined : seen.wins / seen.fights };
}

class Search {
  private trials = 0;
  private readonly spent = noTrial();

  constructor(
    private readonly goal: Goal,
    private readonly tryPlan: TryPlan,
    private readonly mostCommands: number,
  ) {}

  /** One life more or less can be too large a step, and then another number or other dice may do better. */
  async closest(ladders: readonly (readonly Plan[])[]): Promise<Found> {
    let best: Found | undefined;
    for (const [index, ladder] of ladders.entries()) {
      const { at, seen } = await this.firstTooHard(ladder, async (plan) => {
        const trial = await this.play(plan, ROUGH_FIGHTS);
        return { trial, isTooHard: trial.wins < trial.fights * this.goal.chance };
      });
      // Less life shortens a fight only so much.
      if (index < 2 && this.overtimeOf(seen) > 2 && !this.isSpent(0.3)) continue;
      // Less life than was written comes first, since more would draw the fight out.
      for (const plan of [ladder[at], ladder[at - 1], ladder[at + 1]].filter((each) => each !== undefined)) {
        const found = await this.tune(plan, plan === ladder.at(-1) ? MOST_LIFE.strongest : MOST_LIFE.usual);
        if (!best || this.missOf(found) < this.missOf(best)) best = found;
        if (this.missOf(best) <= CLOSE_ENOUGH || this.isSpent(0.8)) return best;
      }
    }
    return best ?? noPlan();
  }

  /** The strongest enemies that leave the heroes on their feet. That comes first, so the party may win more often than the goal says. */
  async gentle(ladder: readonly Plan[]): Promise<Found> {
    const passed: Found[] = [];
    const judge = async (plan: Plan) => {
      const seen = noTrial();
      do addTrial(seen, await this.play(plan, EASING.fights));
      while (seen.fights < EASING.checks * EASING.fights && this.isGentle(seen) && !this.isSpent(1));
      if (this.isGentle(seen)) passed.push({ plan, seen });
      return { trial: seen, isTooHard: !this.isGentle(seen) };
    };
    const rung = ladder[(await this.firstTooHard(ladder, judge)).at] ?? noPlan();
    // A slow hero may need that long even for the written life of the boss alone.
    const lives = Array.from({ length: rung.life - rung.count + 1 }, (_, more) => ({
      ...rung,
      life: rung.count + more,
    }));
    await this.firstTooHard(lives, judge);
    const hardest = passed.toSorted((a, b) => b.seen.turnsDown - a.seen.turnsDown || a.seen.wins - b.seen.wins)[0];
    return hardest ?? { plan: { ...rung, life: rung.count }, seen: noTrial() };
  }

  /** Bisects plans that get ever stronger. It gives the last if none is too hard, and what the fights with it came to. */
  private async firstTooHard(
    plans: readonly Plan[],
    judge: (plan: Plan) => Promise<{ trial: Trial; isTooHard: boolean }>,
  ): Promise<{ at: number; seen: Trial }> {
    let [low, high, seen] = [0, plans.length - 1, noTrial()];
    while (low < high && !this.isSpent(2)) {
      const middle = Math.floor((low + high) / 2);
      const { trial, isTooHard } = await judge(plans[middle] ?? noPlan());
      if (isTooHard || trial.fights === 0) [high, seen] = [middle, trial];
      else low = middle + 1;
    }
    return { at: low, seen };
  }

  /** Keeps a plan's number and dice, and finds its life. */
  private async tune(written: Plan, mostTimes: number): Promise<Found> {
    const [least, most] = [written.count, Math.min(written.life * mostTimes, written.count * LIMITS.stat)];
    const samples: Sample[] = [];
    let plan = written;
    for (let stuck = 0; samples.length < FINE.trials && stuck < 2 && !this.isSpent(1); ) {
      samples.push({ ...(await this.play(plan, FINE.fights)), at: Math.log(plan.life) });
      const wanted = Math.exp(crossing(samples, this.goal.chance));
      const life = Math.min(Math.max(Math.round(wanted), least), most);
      // A fight that drags already would only drag more.
      if (life > plan.life && this.overtimeOf(samples.at(-1) ?? noTrial()) > this.goal.rounds / 2) break;
      stuck = life === plan.life && (wanted < least * 0.85 || wanted > most * 1.15) ? stuck + 1 : 0;
      plan = { ...plan, life };
    }
    const apart = ({ at }: Sample) => Math.abs(at - Math.log(plan.life));
    const nearest = Math.min(...samples.map(apart));
    return { plan, seen: samples.filter((sample) => apart(sample) <= nearest + 0.04).reduce(addTrial, noTrial()) };
  }

  private async play(plan: Plan, fights: number): Promise<Trial> {
    this.trials += 1;
    const trial = await this.tryPlan(plan, fights, this.trials);
    addTrial(this.spent, trial);
    return trial;
  }

  /** Whether so much of the budget is used up. */
  private isSpent(share: number): boolean {
    return this.spent.commands > this.mostCommands * share || this.spent.steps > LIMITS.fittingSteps * share;
  }

  private overtimeOf({ fights, rounds }: Trial): number {
    return fights === 0 ? 0 : Math.max(0, rounds / fights - this.goal.rounds);
  }

  private missOf({ seen }: Found): number {
    if (seen.fights === 0) return 1;
    // A good figure from few fights may be luck.
    const doubt = 0.4 / Math.sqrt(seen.fights);
    return Math.abs(seen.wins / seen.fights - this.goal.chance) + doubt + this.overtimeOf(seen) * A_ROUND;
  }

  private isGentle(seen: Trial): boolean {
    const { chance, onFeet = 0 } = this.goal;
    const isWon = seen.wins / seen.fights >= chance - CLOSE_ENOUGH / 2;
    return isWon && 1 - seen.turnsDown / seen.turns >= onFeet && this.overtimeOf(seen) === 0;
  }
}

function noPlan(): never {
  throw new Error("There is no enemy to fit");
}

/** A trial at the logarithm of the enemies' life. */
interface Sample extends Trial {
  readonly at: number;
}

/**
 * Where the party's chance is the one wanted, on the logistic curve that expects as many wins as were seen. Later samples
 * lie nearer, and count for more. One imagined fight at the latest keeps a run of wins or losses from sending it too far.
 */
function crossing(samples: readonly Sample[], chance: number): number {
  const latest = samples.at(-1)?.at ?? 0;
  const surplusAt = (point: number) =>
    [...samples, { at: latest, fights: 1, wins: chance }].reduce((sum, { at, fights, wins }, index) => {
      const expected = 1 / (1 + (1 / chance - 1) * Math.exp(FINE.slope * (at - point)));
      return sum + (index + 1) * (wins - fights * expected);
    }, 0);
  let [low, high] = [latest - 1, latest + 1];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    [low, high] = surplusAt(middle) > 0 ? [middle, high] : [low, middle];
  }
  return low;
}
