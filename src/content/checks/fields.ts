import { listOf, say } from "../../engine/phrase.ts";
import { excerpt, type Lexicon } from "../model/spelling.ts";
import type { Field, Path } from "../model/tree.ts";
import { type Report, suggesting } from "./problems.ts";

type Key = Omit<Field, "value">;

/** More unknown fields than this in one place are not typos, so no more are guessed at. */
const MOST_GUESSES = 20;

/**
 * Sorts fields, or a table's columns, under their proper names, and reports the unknown and the repeated.
 * A misspelt one stands in for the field that it resembles, which is then checked and not also called missing.
 */
export function matchFields<K extends Key>(
  keys: readonly K[],
  lexicon: Lexicon,
  path: Path,
  report: Report,
): Map<string, K> {
  const matched = new Map<string, K>();
  const unknownKeys: K[] = [];
  for (const key of keys) {
    const name = lexicon.meant(key.key);
    const earlier = name === undefined ? undefined : matched.get(name);
    if (name === undefined) unknownKeys.push(key);
    else if (!earlier || (earlier.inherited && !key.inherited)) matched.set(name, key);
    else if (!key.inherited) report(key.line, [...path, name], () => repeated(earlier, key));
  }
  for (const [index, key] of unknownKeys.entries()) {
    const nearest = index < MOST_GUESSES ? lexicon.nearest(key.key) : undefined;
    if (nearest && !matched.has(nearest)) matched.set(nearest, key);
    report(key.line, path, () => {
      const found = excerpt(key.key);
      if (nearest) return suggesting(say("pack-unknown-field", { found }), nearest);
      return say("pack-unknown-field-among", { found, fields: listOf(lexicon.words) });
    });
  }
  return matched;
}

function repeated(earlier: Key, later: Key) {
  if (earlier.key === later.key) return say("pack-repeated-field");
  return say("pack-repeated-field-as", { first: excerpt(earlier.key), second: excerpt(later.key) });
}
