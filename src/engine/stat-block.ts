import type { Creature } from "./content.ts";
import { type Arg, allOf, listOf, type Phrase, say } from "./phrase.ts";

/** Fields whose values are the game's own words, with a message `term-…` each. */
const TERMS = new Set(["armour", "traits"]);

/** Every field of a stat block that holds something, in one line, so that nothing in it goes unseen. */
export function describeBlock(block: Creature, ...without: string[]): Phrase {
  const skipped = new Set(["name", "hero", ...without]);
  const stats = Object.entries(block).flatMap(([field, value]: [string, unknown]) => {
    const values = [value].flat().filter(Boolean);
    if (skipped.has(field) || values.length === 0) return [];
    const label = say(`field-${field}`);
    if (value === true) return [label];
    const shown = values.map((each): Arg => (TERMS.has(field) ? say(`term-${each}`) : String(each)));
    return [say("stat", { field: label, value: allOf(shown) })];
  });
  return say("plain", { text: listOf(stats) });
}
