import type { Plan } from "./levels.ts";
import { LIMITS } from "./limits.ts";
import type { Fitting, Goal } from "./rule-set.ts";
import type { Trial } from "./trial.ts";
import { addTrial, noTrial } from "./trial.ts";

/** Plays so many fights with a plan. No two calls of one search have the same `seed`. */
export type TryPlan = (plan: Plan, fights: number, seed: number) => Promise<Trial>;

/** A trial at a point on a logarithmic scale: of the enemies' strength, or of their life. */
interface Sample extends Trial {
  readonly at: number;
}

interface Found {
  readonly plan: Plan;
  /** What the fights with this plan, or with nearly its life, came to. */
  readonly seen: Trial;
}

/** `slope` is how steeply the party's chance falls along that scale. */
const ROUGH = { trials: 8, fights: 8, slope: 3 };
const FINE = { trials: 18, fights: 24, slope: 5 };
const EASING = { tries: 20, fights: 40, checks: 3, by: 0.88 };
const MOST_PLANS = 6;
/** A plan that is this close to the chance wanted ends the search. */
const CLOSE_ENOUGH = 0.05;
/** Each round too many counts as a miss by this much. */
const A_ROUND = 0.01;
/** The rounds that pass before blows fall, whatever the enemies' life. */
const APPROACH = 3;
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
  const search = new Search(fitting, state, goal, tryPlan);
  await search.findStrength();
  const { plan, seen } = await (goal.onFeet === undefined ? search.findLife() : search.ease());
  return { ...plan, chance: seen.fights < FINE.fights ? undefined : seen.wins / seen.fights };
}

class Search<State> {
  /** The logarithm of how many times as strong as the party the enemies are to be. */
  private strength = 0;
  /** With more life than this, the fight would last too long. */
  private mostLife = Number.POSITIVE_INFINITY;
  private trials = 0;
  private readonly spent = noTrial();

  constructor(
    private readonly fitting: Fitting<State>,
    private readonly state: State,
    private readonly goal: Goal,
    private readonly tryPlan: TryPlan,
  ) {}

  async findStrength(): Promise<void> {
    const samples: Sample[] = [];
    while (samples.length < ROUGH.trials && !this.isSpent(0.25)) {
      const [plan] = this.plans();
      const trial = await this.play(plan, ROUGH.fights);
      samples.push({ ...trial, at: this.strength });
      this.strength = crossing(samples, this.goal.chance, 0, ROUGH.slope);
      const inTime = this.lifeInTime(plan, trial);
      this.mostLife = Number.isFinite(this.mostLife) ? Math.sqrt(this.mostLife * inTime) : inTime;
    }
  }

  /** One life more or less can be too large a step, and then another number or other dice may do better. */
  async findLife(): Promise<Found> {
    const [likeliest, ...others] = this.plans();
    let best = await this.tune(likeliest);
    for (const plan of others.slice(0, MOST_PLANS - 1)) {
      if (this.isSpent(0.6) || this.missOf(best) <= CLOSE_ENOUGH) break;
      const found = await this.tune(plan);
      if (this.missOf(found) < this.missOf(best)) best = found;
    }
    return best;
  }

  /** Where heroes must stay on their feet, that comes first, and the party may win more often than the goal says. */
  async ease(): Promise<Found> {
    for (let tries = 1; ; tries += 1) {
      const [plan] = this.plans();
      const seen = noTrial();
      do addTrial(seen, await this.play(plan, EASING.fights));
      while (seen.fights < EASING.checks * EASING.fights && this.isGentle(seen) && !this.isSpent(2));
      if (this.isGentle(seen) || tries === EASING.tries || this.isSpent(2)) return { plan, seen };
      if (this.overtimeOf(seen) > 0) this.mostLife = Math.min(this.mostLife, plan.life) * EASING.by;
      // A fight that is only too long keeps its danger, if some plan allows that.
      if (!this.isSafe(seen) || this.plans()[0].life >= plan.life) this.strength += Math.log(EASING.by);
    }
  }

  /** Keeps a plan's number and dice, and finds its life. */
  private async tune(first: Plan): Promise<Found> {
    const samples: Sample[] = [];
    let plan = first;
    while (samples.length < FINE.trials && !this.isSpent(1)) {
      samples.push({ ...(await this.play(plan, FINE.fights)), at: Math.log(plan.life) });
      const life = Math.round(Math.exp(crossing(samples, this.goal.chance, Math.log(first.life), FINE.slope)));
      plan = { ...plan, life: Math.min(Math.max(life, plan.count), plan.count * LIMITS.stat) };
    }
    const apart = ({ at }: Sample) => Math.abs(at - Math.log(plan.life));
    const nearest = Math.min(...samples.map(apart));
    return { plan, seen: samples.filter((sample) => apart(sample) <= nearest + 0.04).reduce(addTrial, noTrial()) };
  }

  private plans(): [Plan, ...Plan[]] {
    return this.fitting.plans(this.state, Math.exp(this.strength), this.mostLife);
  }

  private async play(plan: Plan, fights: number): Promise<Trial> {
    this.trials += 1;
    const trial = await this.tryPlan(plan, fights, this.trials);
    addTrial(this.spent, trial);
    return trial;
  }

  /** Whether so much of the budget is used up. */
  private isSpent(share: number): boolean {
    return this.spent.commands > this.fitting.commands * share || this.spent.steps > LIMITS.fittingSteps * share;
  }

  private lifeInTime({ life }: Plan, { fights, rounds }: Trial): number {
    if (this.goal.rounds === undefined || fights === 0) return this.mostLife;
    return (life * (this.goal.rounds - APPROACH)) / Math.max(1, rounds / fights - APPROACH);
  }

  private overtimeOf({ fights, rounds }: Trial): number {
    return Math.max(0, rounds / fights - (this.goal.rounds ?? Number.POSITIVE_INFINITY));
  }

  private missOf({ seen }: Found): number {
    if (seen.fights === 0) return 1;
    // A good figure from few fights may be luck.
    const doubt = 0.4 / Math.sqrt(seen.fights);
    return Math.abs(seen.wins / seen.fights - this.goal.chance) + doubt + this.overtimeOf(seen) * A_ROUND;
  }

  private isSafe({ fights, wins, turns, turnsDown }: Trial): boolean {
    const { chance, onFeet = 0 } = this.goal;
    return wins / fights >= chance - CLOSE_ENOUGH / 2 && 1 - turnsDown / turns >= onFeet;
  }

  private isGentle(seen: Trial): boolean {
    return this.isSafe(seen) && this.overtimeOf(seen) === 0;
  }
}

/**
 * Where the party's chance is the one wanted, on the logistic curve of this slope that expects as many wins as were seen.
 * Two imagined fights at `start` keep a run of wins or losses from sending it too far.
 */
function crossing(samples: readonly Sample[], chance: number, start: number, slope: number): number {
  const all = [...samples, { at: start, fights: 2, wins: 2 * chance }];
  const latest = samples.at(-1)?.at ?? start;
  const surplusAt = (point: number) =>
    all.reduce((sum, { at, fights, wins }) => {
      const expected = 1 / (1 + (1 / chance - 1) * Math.exp(slope * (at - point)));
      // The true slope is unknown, so a sample says less the further off it lies.
      return sum + (wins - fights * expected) / (1 + (2 * slope * (at - latest)) ** 2);
    }, 0);
  let [low, high] = [start - WIDEST, start + WIDEST];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    [low, high] = surplusAt(middle) > 0 ? [middle, high] : [low, middle];
  }
  return low;
}
