import type { Condition } from "./conditions.ts";
import { CONDITION_NAMES, CONDITIONS } from "./conditions.ts";
import type { EffectOf } from "./effects.ts";
import { type Bonus, describeBonus, type Stat, scaledBonus } from "./effects.ts";
import { type Phrase, say } from "./phrase.ts";

/** A bonus or condition that lies on a combatant. */
export interface Mark {
  /** The spell that made it. Casting that again renews the mark, and adds no second one. */
  readonly source: string;
  readonly bonus?: Bonus;
  readonly condition?: Condition;
  /** The bearer's turns that it has left, or `null` while something else keeps it up. */
  readonly turns: number | null;
  /** A ruling or a trap made it, and each of those counts by itself. */
  readonly addsUp?: true;
}

export interface Marked {
  marks: readonly Mark[];
}

/** The mark that an effect leaves. With `sparesTurn`, the bearer's turn that is under way does not count. */
export function markOf(
  source: string,
  effect: EffectOf<"bonus" | "condition">,
  power: number,
  sparesTurn: boolean,
): Mark {
  const turns = (effect.rounds ?? 1) + (sparesTurn ? 1 : 0);
  return effect.kind === "bonus"
    ? { source, bonus: scaledBonus(effect, power), turns }
    : { source, condition: effect.condition, turns };
}

function renews(mark: Mark, old: Mark): boolean {
  const stats = (each: Mark) => Object.keys(each.bonus ?? {}).join();
  return !mark.addsUp && old.source === mark.source && old.condition === mark.condition && stats(old) === stats(mark);
}

/** The mark as it is to lie on a bearer, on whom it never cuts short the one that it renews. */
export function lastingOn(bearer: Marked, mark: Mark): Mark {
  const left = bearer.marks.find((old) => renews(mark, old))?.turns ?? 0;
  return mark.turns !== null && left > mark.turns ? { ...mark, turns: left } : mark;
}

export function addMark(bearer: Marked, mark: Mark): void {
  bearer.marks = [...bearer.marks.filter((old) => !renews(mark, old)), mark];
}

export function lift(bearer: Marked, lifted: Condition): void {
  bearer.marks = bearer.marks.filter(({ condition }) => condition !== lifted);
}

/** Counts off one of the bearer's turns. */
export function ageMarks(bearer: Marked): void {
  if (bearer.marks.length === 0) return;
  bearer.marks = bearer.marks
    .map((mark) => (mark.turns === null ? mark : { ...mark, turns: mark.turns - 1 }))
    .filter((mark) => mark.turns !== 0);
}

export function bonusTo(stat: Stat, bearer: Marked): number {
  let sum = 0;
  for (const mark of bearer.marks) sum += mark.bonus?.[stat] ?? 0;
  return sum;
}

export function suffers(bearer: Marked, condition: Condition): boolean {
  for (const mark of bearer.marks) if (mark.condition === condition) return true;
  return false;
}

const NO_CONDITIONS: readonly Condition[] = [];

/** Each once, in the order of the table. */
export function conditionsOn(bearer: Marked): readonly Condition[] {
  return bearer.marks.length === 0 ? NO_CONDITIONS : CONDITION_NAMES.filter((condition) => suffers(bearer, condition));
}

export function losesTurn(bearer: Marked): boolean {
  return bearer.marks.some(({ condition }) => condition && CONDITIONS[condition].losesTurn);
}

/** Each bonus, and each condition once, for as long as the most lasting of the spells that have brought it. */
export function describeMarks(marks: readonly Mark[]): Phrase[] {
  const isFirst = (mark: Mark) => marks.find(({ condition }) => condition === mark.condition) === mark;
  return marks
    .filter((mark) => !mark.condition || isFirst(mark))
    .map((mark) => {
      const { condition, bonus = {} } = mark;
      const alike = condition ? marks.filter((each) => each.condition === condition) : [mark];
      const turns = Math.max(...alike.map(({ turns }) => turns ?? Number.POSITIVE_INFINITY));
      const words = condition ? say(`condition-${condition}`) : describeBonus(bonus);
      return Number.isFinite(turns) ? say("mark-turns", { mark: words, turns }) : words;
    });
}

/** An emoji for each condition, and one each for any bonuses and any penalties. */
export function badgesOf(marks: readonly Mark[]): string[] {
  const badgeOf = ({ condition, bonus = {} }: Mark) => {
    if (condition) return CONDITIONS[condition].icon;
    return Object.values(bonus).some((by) => by < 0) ? "🔻" : "💪";
  };
  return [...new Set(marks.map(badgeOf))];
}
