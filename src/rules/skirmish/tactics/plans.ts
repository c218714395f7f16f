import type { Candidate } from "../../../engine/game/fitting.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { freePlaces } from "../ground/placing.ts";
import { type Combatant, onSide, partyOf, type Skirmish, stands } from "../model/state.ts";

// How an encounter can be made weaker or stronger, and still be itself.

/** How a game's enemies are changed. */
export interface Tuning<C extends Combatant> {
  /** An enemy's stat block with its dice so many steps up or down, and what else of theirs that weakens. */
  stepped(enemy: C, steps: number): { block: C["block"]; magic?: Partial<C> };
  /** A newcomer who is a copy of an enemy. */
  copyOf(enemy: C, newcomer: Combatant<C["block"]>): C;
  isEssential(enemy: C): boolean;
  /** What a hero is left with who uses no magic. */
  readonly noMagic: Partial<C>;
}

/** The steps by which the dice can change, and the shares of the written life that go with them. */
const WEAKER = {
  dice: [0, -1, -2, -3, -4, -5],
  lives: [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.45, 0.38, 0.3, 0.2, 0],
};
const STRONGER = { dice: [0, 1, 2, 3, 4, 5, 6], lives: [0.7, 0.85, 1, 1.15, 1.3, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3] };
/** How much of one enemy's life a larger group can be short of. */
const PARTS = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1.1, 1.3, 1.5];
/** What counts against a plan, where missing its chance by one point counts 0.01. Enemies should stay themselves. */
const CHANGE = { any: 0.015, life: 0.06, dice: 0.012 };
/** More would make every round a long wait. */
const MOST_WITH_COPIES = 16;
/** On easy, copies outnumber the party by no more than this, so that a child can read what the enemies did. */
const MORE_ON_EASY = 2;

interface LineUp<C> {
  /** The enemies in the order in which they are kept. */
  readonly kept: C[];
  /** Those whom further ones would be copies of. */
  readonly copied: C[];
  /** So many are kept as a rule, and so many even if the hidden must be left out. */
  readonly least: number;
  readonly fewest: number;
}

export function lineUp<C extends Combatant>(state: Skirmish<C>, tuning: Tuning<C>): LineUp<C> {
  const heroes = partyOf(state).length;
  const enemies = onSide(state, "enemies").filter(stands);
  const kindOf = ({ block }: C) => enemies.filter((other) => other.block.name === block.name);
  const worthiest = enemies.toSorted((a, b) => b.block.coins - a.block.coins || b.life - a.life).slice(0, 1);
  const needed = enemies.filter((enemy) => tuning.isEssential(enemy) || enemy.id === state.goal?.defeat);
  const bosses = needed.length > 0 ? needed : worthiest;
  // The mix of enemies stays the same, and the first of each kind is the last to be left out.
  const rank = (enemy: C) =>
    bosses.includes(enemy) ? -1 : (kindOf(enemy).indexOf(enemy) + 0.1) / kindOf(enemy).length;
  const ranked = enemies.toSorted((a, b) => rank(a) - rank(b));
  const [inSight, hidden] = [ranked.filter((enemy) => !enemy.hidden), ranked.filter((enemy) => enemy.hidden)];
  // A group stays a group. The least number in sight does not depend on the hidden, so that it tells nothing of them.
  const group = new Set([...bosses, ...inSight.slice(0, heroes + 1)]);
  const core = new Set([...group, ...hidden.slice(0, heroes)]);

  const common = inSight.filter((enemy) => !needed.includes(enemy));
  const followers = common.filter((enemy) => !bosses.includes(enemy));
  const models = followers.length > 0 ? followers : common;
  const room = Math.min(
    (state.difficulty === "easy" ? Math.min(heroes + MORE_ON_EASY, MOST_WITH_COPIES) : MOST_WITH_COPIES) -
      enemies.length,
    LIMITS.combatantsOnAMap - state.combatants.length,
    freePlaces(state).length,
  );
  const copied: C[] = [];
  while (models.length > 0 && copied.length < room) copied.push(...models.slice(0, room - copied.length));
  return { kept: [...new Set([...core, ...hidden, ...inSight])], copied, least: core.size, fewest: group.size };
}

/** All that the enemies may be made into, the fewest as they were written first. Only on hard can any of them be stronger. */
export function candidatesOf<C extends Combatant>(state: Skirmish<C>, tuning: Tuning<C>): Candidate[] {
  const { kept, copied, least, fewest } = lineUp(state, tuning);
  const all = [...kept, ...copied];
  const lifeOf = (count: number) => all.slice(0, count).reduce((sum, { life }) => sum + life, 0);
  const candidates = new Map<string, Candidate>();
  const add = (count: number, dice: number, share: number) => {
    const written = lifeOf(count);
    const life = Math.min(Math.max(Math.round(written * share), count), count * LIMITS.stat);
    const by = CHANGE.life * Math.log(life / written) ** 2 + CHANGE.dice * Math.abs(dice);
    candidates.set(`${count} ${dice} ${life}`, { plan: { count, dice, life }, change: by && by + CHANGE.any });
  };
  const addAll = (counts: readonly number[], { dice: steps, lives }: typeof WEAKER) => {
    for (const count of counts) for (const dice of steps) for (const share of lives) add(count, dice, share);
  };
  // Only the smallest groups are weakened much. A larger one is as written, but for a little life or one step of the dice.
  addAll([least, Math.min(least + 1, all.length)], WEAKER);
  const isHard = state.difficulty === "hard";
  for (let count = least + 2; count <= all.length; count += 1) {
    const last = 1 - lifeOf(count - 1) / lifeOf(count);
    for (const part of PARTS) for (const dice of isHard ? [0, -1, 1] : [0, -1]) add(count, dice, 1 - part * last);
  }
  // A frail hero can lose even to the weakest group, if more come from hiding.
  if (state.difficulty === "easy") addAll([fewest], { ...WEAKER, dice: WEAKER.dice.slice(-1) });
  if (isHard) addAll([least, all.length], STRONGER);
  return [...candidates.values()];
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
