import { emojiOf } from "../content.ts";
import { fold } from "../names.ts";
import { listOf, type Phrase, say } from "../phrase.ts";
import { CONDITION_NAMES, CONDITIONS, type Condition } from "./conditions.ts";
import { type Bonus, describeBonus, type EffectOf, type Stat, scaledBonus } from "./effects.ts";
import { describeImmunity } from "./immunity.ts";

/** What somebody has or has not, however often they were given it, and what a ruling can lift. It has one of these fields. */
export interface Status {
  readonly condition?: Condition;
  /** The name of a badge that has no rule of its own. It is a user's text. */
  readonly label?: string;
  /** The element or condition that does nothing to them. */
  readonly immunity?: string;
}

/** A bonus or status that lies on a combatant. */
export interface Mark extends Status {
  /** The spell that made it. Casting that again renews the mark, and adds no second one. */
  readonly source: string;
  readonly bonus?: Bonus;
  /** The bearer's turns that it has left, or `null` if it has no time of its own. */
  readonly turns: number | null;
  /** With no time of its own, it lasts until it is lifted. Otherwise it lasts while something else keeps it up. */
  readonly staysOn?: true;
  /** A ruling or a trap made it, and each of those counts by itself. */
  readonly addsUp?: true;
}

export interface Marked {
  marks: readonly Mark[];
}

/** The mark that an effect leaves. With `sparesTurn`, the bearer's turn that is under way does not count. */
export function markOf(
  source: string,
  effect: EffectOf<"bonus" | "condition" | "mark" | "immune">,
  power: number,
  sparesTurn: boolean,
): Mark {
  const turns = (effect.rounds ?? 1) + (sparesTurn ? 1 : 0);
  if (effect.kind === "bonus") return { source, bonus: scaledBonus(effect, power), turns };
  if (effect.kind === "condition") return { source, condition: effect.condition, turns };
  const status = effect.kind === "mark" ? { label: effect.label } : { immunity: effect.immunity };
  return effect.rounds ? { source, ...status, turns } : { source, ...status, turns: null, staysOn: true };
}

/** Whether it lasts only while something else keeps it up. */
export function isHeld({ turns, staysOn }: Mark): boolean {
  return turns === null && !staysOn;
}

function isSame(one: Status, other: Status): boolean {
  const isLabelSame = one.label === other.label || fold(one.label ?? "") === fold(other.label ?? "");
  return one.condition === other.condition && one.immunity === other.immunity && isLabelSame;
}

function renews(mark: Mark, old: Mark): boolean {
  const stats = (each: Mark) => Object.keys(each.bonus ?? {}).join();
  return !mark.addsUp && old.source === mark.source && isSame(old, mark) && stats(old) === stats(mark);
}

/** The mark as it is to lie on a bearer, on whom it never cuts short the one that it renews. */
export function lastingOn(bearer: Marked, mark: Mark): Mark {
  const left = bearer.marks.find((old) => renews(mark, old))?.turns ?? 0;
  return mark.turns !== null && left > mark.turns ? { ...mark, turns: left } : mark;
}

export function addMark(bearer: Marked, mark: Mark): void {
  // An immunity also ends the condition that it is to.
  const ends = (old: Mark) => renews(mark, old) || (old.condition !== undefined && old.condition === mark.immunity);
  bearer.marks = [...bearer.marks.filter((old) => !ends(old)), mark];
}

export function lift(bearer: Marked, lifted: Status): void {
  bearer.marks = bearer.marks.filter((mark) => !isSame(mark, lifted));
}

/** Each once, as it was first spelt. */
export function statusesOn({ marks }: Marked): Status[] {
  return marks.flatMap(({ condition, label, immunity }, index) => {
    const status = (condition && { condition }) || (label && { label }) || (immunity && { immunity });
    return status && marks.findIndex((mark) => isSame(mark, status)) === index ? status : [];
  });
}

/** Those of some statuses that somebody has. */
export function statusesAmong(wanted: readonly Status[], bearer: Marked): Status[] {
  return statusesOn(bearer).filter((status) => wanted.some((each) => isSame(each, status)));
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

export function describeStatus({ condition, label = "", immunity }: Status): Phrase {
  if (condition) return say(`condition-${condition}`);
  return immunity
    ? say("effect-immune", { what: describeImmunity(immunity), rounds: 0 })
    : say("status-label", { label });
}

/** Each bonus, and each status once, for as long as the most lasting of the spells that have brought it. */
export function describeMarks(marks: readonly Mark[]): Phrase[] {
  return marks.flatMap((mark) => {
    const alike = mark.bonus ? [mark] : marks.filter((each) => isSame(each, mark));
    if (alike[0] !== mark) return [];
    const turns = Math.max(...alike.map(({ turns }) => turns ?? Number.POSITIVE_INFINITY));
    const words = mark.bonus ? describeBonus(mark.bonus) : describeStatus(mark);
    return Number.isFinite(turns) ? say("mark-turns", { mark: words, turns }) : words;
  });
}

/** An emoji for each condition, and one each for any bonuses, penalties, immunities and labels. A label may begin with its own. */
export function badgesOf(marks: readonly Mark[]): string[] {
  const badgeOf = ({ condition, label, immunity, bonus = {} }: Mark) => {
    if (condition) return CONDITIONS[condition].icon;
    if (label) return emojiOf(label.split(" ")[0] ?? "") ?? "🏷️";
    if (immunity) return "🧿";
    return Object.values(bonus).some((by) => by < 0) ? "🔻" : "💪";
  };
  return [...new Set(marks.map(badgeOf))];
}

/** A sheet's line of all that lies on somebody, if anything does. */
export function marksOnSheet({ marks }: Marked): Phrase[] {
  return marks.length > 0 ? [say("sheet-marks", { marks: listOf(describeMarks(marks)) })] : [];
}
