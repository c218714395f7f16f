import type { Plan } from "../../engine/levels.ts";
import { LIMITS } from "../../engine/limits.ts";
import { freePlaces } from "./placing.ts";
import type { Combatant, Skirmish } from "./state.ts";
import { onSide, partyOf, stands } from "./state.ts";

// How an encounter can be made weaker or stronger, and still be itself.

/** How a game's enemies are changed. */
export interface Tuning<C extends Combatant> {
  /** An enemy's stat block with its dice so many steps up or down, and what else of theirs that weakens. */
  stepped(enemy: C, steps: number): { block: C["block"]; magic?: Partial<C> };
  /** A newcomer who is a copy of an enemy. */
  copyOf(enemy: C, newcomer: Combatant<C["block"]>): C;
  isEssential(enemy: C): boolean;
}

const DICE_STEPS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6];
/** More would make every round a long wait. */
const MOST_WITH_COPIES = 16;
/** The enemies in the order in which they are kept, and after them those whom further ones would be copies of. */
export function lineUp<C extends Combatant>(
  state: Skirmish<C>,
  tuning: Tuning<C>,
): { kept: C[]; copied: C[]; least: number } {
  const enemies = onSide(state, "enemies").filter(stands);
  const kindOf = ({ block }: C) => enemies.filter((other) => other.block.name === block.name);
  const worthiest = enemies.toSorted((a, b) => b.block.coins - a.block.coins || b.life - a.life).slice(0, 1);
  const needed = enemies.filter((enemy) => tuning.isEssential(enemy) || enemy.id === state.goal?.defeat);
  const leaders = needed.length > 0 ? needed : worthiest;
  // The last enemy is revealed, so a hidden boss keeps one companion who is not.
  const decoy = leaders.every(({ hidden }) => hidden) ? enemies.filter(({ hidden }) => !hidden).slice(0, 1) : [];
  const bosses = [...leaders, ...decoy];
  // Each kind keeps its share, and its first goes last. So does whoever lies in ambush.
  const rank = (enemy: C) => (enemy.hidden ? 0 : (kindOf(enemy).indexOf(enemy) + 0.1) / kindOf(enemy).length);
  const others = enemies.filter((enemy) => !bosses.includes(enemy)).sort((a, b) => rank(a) - rank(b));

  const sturdiest = Math.max(...partyOf(state).map(({ block }) => block.life));
  const isCommon = (boss: C) => !needed.includes(boss) && boss.life <= sturdiest;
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

export function ladderOf<C extends Combatant>(state: Skirmish<C>, tuning: Tuning<C>): Plan[] {
  const { kept, copied, least } = lineUp(state, tuning);
  const all = [...kept, ...copied].slice(0, Math.max(least, state.mostEnemies ?? Number.POSITIVE_INFINITY));
  const planOf = (count: number, dice: number): Plan => {
    return { count, dice, life: all.slice(0, count).reduce((sum, { life }) => sum + life, 0) };
  };
  return [
    ...DICE_STEPS.filter((dice) => dice < 0).map((dice) => planOf(least, dice)),
    ...all.slice(least - 1).map((_, more) => planOf(least + more, 0)),
    ...DICE_STEPS.filter((dice) => dice > 0).map((dice) => planOf(all.length, dice)),
  ];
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
