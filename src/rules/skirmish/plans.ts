import type { Plan } from "../../engine/levels.ts";
import { LIMITS } from "../../engine/limits.ts";
import { freePlaces } from "./placing.ts";
import type { Combatant, Skirmish } from "./state.ts";
import { onSide, partyOf, stands } from "./state.ts";

// How an encounter can be made weaker or stronger, and still be itself.

/** What a game knows of its combatants' strength. Guesses will do, since simulation has the last word. */
export interface Tuning<C extends Combatant> {
  /** How much harm somebody does in a round, and how much harm one of their lives withstands. */
  offence(block: C["block"]): number;
  toughness(block: C["block"]): number;
  /** An enemy's stat block with its dice so many steps up or down, and what else of theirs that weakens. */
  stepped(enemy: C, steps: number): { block: C["block"]; magic?: Partial<C> };
  /** A newcomer who is a copy of an enemy. */
  copyOf(enemy: C, newcomer: Combatant<C["block"]>): C;
  isEssential(enemy: C): boolean;
}

const DICE_STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 6];
/** More would make every round a long wait. */
const MOST_WITH_COPIES = 16;
/** What counts against a plan beside the logarithm of its change of life: a step of the dice, a boss left alone, and life out of bounds. */
const COST = { step: 0.3, loneBoss: 0.35, beyond: 3 };

/** The enemies in the order in which they are kept, and after them those whom further ones would be copies of. */
export function lineUp<C extends Combatant>(
  state: Skirmish<C>,
  tuning: Tuning<C>,
): { kept: C[]; copied: C[]; least: number } {
  const enemies = onSide(state, "enemies").filter(stands);
  const kindOf = ({ block }: C) => enemies.filter((other) => other.block.name === block.name);
  const worthiest = enemies.toSorted((a, b) => b.block.coins - a.block.coins || b.life - a.life).slice(0, 1);
  const bosses = enemies.some(tuning.isEssential) ? enemies.filter(tuning.isEssential) : worthiest;
  // Each kind keeps its share, and its first goes last. So does whoever lies in ambush.
  const rank = (enemy: C) => (enemy.hidden ? 0 : (kindOf(enemy).indexOf(enemy) + 0.1) / kindOf(enemy).length);
  const others = enemies.filter((enemy) => !bosses.includes(enemy)).sort((a, b) => rank(a) - rank(b));

  const sturdiest = Math.max(...partyOf(state).map(({ block }) => block.life));
  const isCommon = (boss: C) => !tuning.isEssential(boss) && boss.life <= sturdiest;
  const models = (others.length > 0 ? others : bosses.filter(isCommon)).filter(({ hidden }) => !hidden);
  const room = Math.min(
    MOST_WITH_COPIES - enemies.length,
    LIMITS.combatants - state.combatants.length,
    freePlaces(state).length,
  );
  const copied: C[] = [];
  while (models.length > 0 && copied.length < room) copied.push(...models.slice(0, room - copied.length));
  return { kept: [...bosses, ...others], copied, least: bosses.length };
}

/** The plans for enemies that are so many times as strong as the party, those that change least first. */
export function plansFor<C extends Combatant>(
  state: Skirmish<C>,
  tuning: Tuning<C>,
  strength: number,
  mostLife: number,
): [Plan, ...Plan[]] {
  const { kept, copied, least } = lineUp(state, tuning);
  const wanted = strength * powerOf(tuning, partyOf(state));
  const all = [...kept, ...copied];
  const rated = DICE_STEPS.flatMap((dice) => {
    const stepped = all.map((enemy) => ({ life: enemy.life, block: tuning.stepped(enemy, dice).block }));
    return all.slice(least - 1).map((_, index) => {
      const count = least + index;
      const fielded = stepped.slice(0, count);
      const written = fielded.reduce((sum, { life }) => sum + life, 0);
      const exact = (written * wanted) / powerOf(tuning, fielded);
      const life = Math.min(Math.max(Math.round(exact), count), count * LIMITS.stat);
      const isAlone = count === 1 && kept.length > 1;
      const change =
        Math.abs(Math.log(exact / written)) + COST.beyond * (excessOf(count, exact) + excessOf(life, mostLife));
      return { plan: { count, dice, life }, cost: change + COST.step * Math.abs(dice) + (isAlone ? COST.loneBoss : 0) };
    });
  });
  const [first, ...others] = rated.sort((a, b) => a.cost - b.cost).map(({ plan }) => plan);
  if (!first) throw new Error("There is no enemy to fit");
  return [first, ...others];
}

function excessOf(value: number, most: number): number {
  return Math.max(0, Math.log(value / most));
}

/** A side is as strong as the harm that it does, times the harm that it takes to fell it. */
function powerOf<C extends Combatant>(tuning: Tuning<C>, side: readonly Pick<C, "life" | "block">[]): number {
  const offence = side.reduce((sum, { block }) => sum + tuning.offence(block), 0);
  const staying = side.reduce((sum, { life, block }) => sum + life * tuning.toughness(block), 0);
  return Math.max(0.01, offence * staying);
}

/** Shares out a sum of lives in the proportions that were written, with at least one for each. */
export function shareLives(written: readonly number[], sum: number): number[] {
  const shares = written.map((life) => ({ written: life, life: 1 }));
  for (let left = sum - shares.length; left > 0; left -= 1) {
    const open = shares.filter(({ life }) => life < LIMITS.stat);
    const neediest = open.reduce((a, b) => (b.written / (b.life + 0.5) > a.written / (a.life + 0.5) ? b : a));
    neediest.life += 1;
  }
  return shares.map(({ life }) => life);
}
