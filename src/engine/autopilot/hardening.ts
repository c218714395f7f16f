// Makes a fitted fight harder by an expedition's depth and a scene's `harder`, as far as its party can still win it.
import type { Goal } from "../game/fitting.ts";
import type { Plan } from "../levels.ts";
import type { TryPlan } from "./fitting.ts";
import { addTrial, noTrial } from "./trial.ts";

export interface Hardening {
  /** The steps that an expedition's depth gives all its fights. */
  readonly ofDepth: number;
  /** The steps that the scene adds to those, or takes off. */
  readonly ofScene: number;
  readonly heroes: number;
}

/** Each step adds this share of the enemies' life, and so many steps add a step of their dice. */
const STEP = { life: 0.12, forDice: 3 };
/** The share of the goal's chance that the party keeps. A scene may take more than the depth, so that a hard way stays the harder one. */
const KEPT = { ofDepth: 0.8, ofScene: 0.6 };
/** A plan is judged after so many trials of so many fights, or sooner if it is off the floor by so many standard errors. */
const TEST = { trials: 6, fights: 10, errors: 2 };

/** `tryPlan` plays the party as it is, with all its talents and gear. */
export async function harden(
  fitted: Plan,
  { ofDepth, ofScene, heroes }: Hardening,
  goal: Goal,
  tryPlan: TryPlan,
): Promise<Plan> {
  let seed = 0;
  const keeps = (share: number) => (plan: Plan) =>
    isWonEnough(goal.chance * share, () => tryPlan(plan, TEST.fights, ++seed));
  const after = (steps: number) => stepped(fitted, steps, heroes);

  const depths = stepsUpTo(ofDepth).map(after);
  const borne = await countPassing(depths, keeps(KEPT.ofDepth));
  if (ofScene <= 0) return after(borne + ofScene);

  // One step of the dice can turn a sure win into a sure loss, so the scene's life comes first.
  const [plain, full] = [after(borne), after(borne + ofScene)];
  const rungs = [
    ...stepsUpTo(ofScene).map((steps) => ({ ...after(borne + steps), dice: plain.dice })),
    ...stepsUpTo(full.dice - plain.dice).map((dice) => ({ ...full, dice: plain.dice + dice })),
  ];
  return rungs[(await countPassing(rungs, keeps(KEPT.ofScene))) - 1] ?? plain;
}

function stepsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** The chance that the fitting found no longer holds after a step, so it is left out. */
function stepped(fitted: Plan, steps: number, heroes: number): Plan {
  if (steps === 0) return fitted;
  const { count, dice, life } = fitted;
  // A lone hero takes every blow, and has nobody to wake them. A step counts half for them, and 1.25 for four or more.
  const counted = (steps * (1 + Math.min(heroes, 4))) / 4;
  const more = Math.sign(counted) * Math.ceil(life * STEP.life * Math.abs(counted));
  return { count, dice: dice + Math.trunc(counted / STEP.forDice), life: Math.max(count, life + more) };
}

/** How many pass, of plans that get ever harder. Mostly all do, so the search begins with the last. */
async function countPassing(plans: readonly Plan[], passes: (plan: Plan) => Promise<boolean>): Promise<number> {
  let [least, most] = [0, plans.length];
  for (let count = most; least < most; count = Math.ceil((least + most) / 2)) {
    const plan = plans[count - 1];
    if (plan && (await passes(plan))) least = count;
    else most = count - 1;
  }
  return least;
}

async function isWonEnough(floor: number, play: () => ReturnType<TryPlan>): Promise<boolean> {
  const sum = noTrial();
  for (let trial = 0; trial < TEST.trials; trial += 1) {
    const { wins, fights } = addTrial(sum, await play());
    // A fight that is too large to play out counts as lost.
    if (fights === 0) return false;
    if (Math.abs(wins - floor * fights) > TEST.errors * Math.sqrt(fights * floor * (1 - floor))) break;
  }
  return sum.wins >= floor * sum.fights;
}
