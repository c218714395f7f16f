import type { Content, Creature, ListFormat } from "../../engine/content.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { type Described, type Named, namesOf } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { Draft } from "../checks/draft.ts";
import { checkEntry } from "../checks/entry.ts";
import { Problems, type Report } from "../checks/problems.ts";
import { Directory, type Translate } from "../checks/references.ts";
import { withoutPasteMarks } from "../formats/decode.ts";
import { readStatLines } from "../formats/stat-lines.ts";
import { shapeOf } from "../model/shape.ts";
import { quote, writeValue } from "../model/values.ts";

/** Lays typed `field: value` pairs over a stat block. An empty value clears its field. */
export function readStats(
  text: string,
  base: Partial<Creature> & Named,
  rules: RuleSet,
  library: Content,
  translate?: Translate,
): Creature | Refusal {
  return readEntry(text, base, rules.format.creatures, library, translate);
}

/** The same for an entry of any list. */
export function readEntry<Entry extends Described>(
  text: string,
  base: Named,
  format: ListFormat<Entry> | undefined,
  library: Content,
  translate?: Translate,
): Entry | Refusal {
  if (!format) throw new Error("The game has no such list");
  const shape = shapeOf(format.entry);
  const problems = new Problems();
  // A few typed lines need no numbers.
  const report: Report = (_line, path, explain) => problems.report(undefined, path, explain);

  const stats = readStatLines(withoutPasteMarks(text), shape);
  const named = new Set<string>();
  for (const { key, text } of stats) {
    const field = shape.lexicon.meant(key);
    if (field) named.add(field);
    if (field && text === undefined) report(undefined, [field], () => say("pack-stat-without-value", { field }));
  }
  const fields = stats.map(({ key, text = "" }) => ({ line: 1, key, value: { line: 1, text } }));
  const typed = new Draft({ line: 1, fields }, shape, report).value;
  const kept = Object.entries(base).filter(([field]) => shape.fields.has(field) && !named.has(field));

  const directory = new Directory((list) => namesOf(library[list] ?? []), translate);
  const value = Object.assign(Object.fromEntries(kept), typed);
  const entry = checkEntry({ value, lineOf: () => undefined }, format, directory, report);
  return entry && problems.count === 0 ? entry : problems.refusal(say("pack-stats-refused"));
}

/** The lines that `readStats` reads back. Empty fields are there too, to show what can be filled in. */
export function writeStats(creature: Creature): string {
  return Object.entries(creature)
    .filter(([field]) => field !== "hero")
    .map(([field, value]: [string, unknown]) => {
      const text = typeof value === "string" && /[,;:="“”„‘‚«]/.test(value) ? quote(value) : writeValue(value);
      return `${field}: ${text}`.trimEnd();
    })
    .join("\n");
}
