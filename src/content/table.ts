import { LIMITS } from "../engine/limits.ts";
import { checkName, cut, UNPRINTABLE } from "../engine/names.ts";
import { listOf, type Phrase, say } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { RULE_SETS } from "../rules/index.ts";
import { matchFields } from "./checks/fields.ts";
import type { Outline } from "./checks/lists.ts";
import type { Report } from "./checks/problems.ts";
import { type Row, readRows } from "./formats/csv.ts";
import { shapeOf } from "./shape.ts";
import { excerpt, tidy } from "./spelling.ts";
import type { Fields } from "./tree.ts";
import { unreadable } from "./unreadable.ts";
import { readNumber } from "./values.ts";

const MOST_TITLES = 20;
/** Far more than a stat block has fields, even with empty columns between them. */
const MOST_HEADINGS = 200;

/** Reads a table of creatures, a row each under a header of stat fields. */
export function outlineTable(
  file: { name: string; text: string },
  rules: RuleSet,
  report: Report,
): Outline & { notes: Phrase[] } {
  const { lexicon, required } = shapeOf(rules.format.creatures.entry);
  const rows = readRows(file.text, (cells) => fieldsAmong(cells, rules));
  const scores = rows.slice(0, MOST_TITLES + 1).map(({ cells }) => fieldsAmong(cells, rules));
  const headerAt = scores.indexOf(Math.max(2, ...scores));
  const header = rows[headerAt];
  if (!header) throw unreadable("pack-table-no-header", { fields: listOf(required) });

  const headings = header.cells.flatMap((key, column) => (key ? { key, column, line: header.line } : []));
  if (headings.length > MOST_HEADINGS) throw unreadable("pack-table-too-wide", { most: MOST_HEADINGS });
  const columns = matchFields(headings, lexicon, [], report);
  const lacking = required.filter((field) => !columns.has(field));
  const likelier = RULE_SETS.find((other) => fieldsAmong(header.cells, other) > fieldsAmong(header.cells, rules));
  if (likelier)
    report(undefined, [], () => say("pack-table-other-rules", { read: rules.name, likelier: likelier.name }));
  for (const field of lacking) report(header.line, [], () => say("pack-table-no-column", { field }));

  const heading = header.cells.join();
  const body = rows.slice(headerAt + 1).filter(({ cells }) => cells.join() !== heading);
  if (body.length === 0) report(header.line, [], () => say("pack-table-no-rows"));
  const creatures = body.map((row): Fields => {
    reportStrayCell(row, header, report);
    const { line, cells } = row;
    const fields = [...columns].map(([key, { column }]) => ({ line, key, value: { line, text: cells[column] ?? "" } }));
    return { line, fields };
  });
  const notes = rows.slice(0, headerAt).map((row) => skipTitle(row, report));
  return { name: packNameOf(file.name), rules, lists: new Map([["creatures", creatures]]), lacking, notes };
}

function fieldsAmong(cells: readonly string[], rules: RuleSet): number {
  const { lexicon } = shapeOf(rules.format.creatures.entry);
  return new Set(cells.slice(0, MOST_HEADINGS).flatMap((cell) => lexicon.meant(cell) ?? [])).size;
}

/** Sorting a sheet can put a creature above the header, and that one must not pass for a title. */
function skipTitle({ line, cells }: Row, report: Report): Phrase {
  if (cells.filter((cell) => readNumber(cell) !== undefined).length >= 3) {
    report(line, [], () => say("pack-table-above-header"));
  }
  return say("pack-note-title", { row: String(line), found: excerpt(cells.filter(Boolean).join(" ")) });
}

function reportStrayCell({ line, cells }: Row, header: Row, report: Report): void {
  const column = cells.findIndex((cell, index) => cell && !header.cells[index]);
  const cell = cells[column];
  if (cell) report(line, [], () => say("pack-table-stray-cell", { found: excerpt(cell), column: column + 1 }));
}

function packNameOf(fileName: string): string {
  const stem = (fileName.split(/[\\/]/).at(-1) ?? "").replace(/\.\w{1,4}$/, "");
  const name = cut(tidy(stem.split(UNPRINTABLE).join(" ")).normalize(), LIMITS.nameLength).trimEnd();
  return checkName(name) ? "table" : name;
}
