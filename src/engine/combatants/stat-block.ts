import type { Creature } from "../content.ts";
import { describeImmunity } from "../effects/immunity.ts";
import { type Arg, groupsOf, type Key, listOf, type Phrase, say } from "../phrase.ts";

/** Fields whose values are the game's own words, with a message `term-…` each. */
const TERMS = new Set(["armour", "traits"]);

/** The messages that label the fields for which a game has a word of its own, in place of `field-…`. */
export type FieldLabels = Readonly<Record<string, Key>>;

interface Showing {
  readonly without?: readonly string[];
  readonly labels?: FieldLabels;
}

/** Every stat that holds something, in one line, so that none goes unseen. Numbers lead. */
export function describeBlock(block: Creature, { without = [], labels }: Showing = {}): Phrase {
  const skipped = new Set(["name", "hero", "icon", "description", "experience", ...without]);
  const numbers: Phrase[] = [];
  const words: Phrase[] = [];
  for (const [field, value] of Object.entries<unknown>({ ...block })) {
    const values = [value].flat().filter(Boolean);
    if (skipped.has(field) || values.length === 0) continue;
    const label = labelOfField(field, labels);
    const shown = listOf(values.map((each) => describeValue(field, each)));
    if (typeof value === "number") numbers.push(say("stat", { field: label, value: shown }));
    else words.push(value === true ? label : say("stat-words", { field: label, words: shown }));
  }
  return say("plain", { text: groupsOf(numbers.length > 0 ? [listOf(numbers), ...words] : words) });
}

/** One of the things that a field holds. */
export function describeValue(field: string, value: unknown): Arg {
  if (field === "immune") return describeImmunity(String(value));
  return TERMS.has(field) ? say(`term-${value}`) : String(value);
}

export function labelOfField(field: string, labels?: FieldLabels): Phrase {
  return say(labels?.[field] ?? `field-${field}`);
}
