import { LIMITS } from "../engine/limits.ts";
import { checkName, cut, UNPRINTABLE } from "../engine/names.ts";
import { listOf, type Phrase, say } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { RULE_SETS } from "../rules/index.ts";
import { matchFields } from "./checks/fields.ts";
import type { Outline } from "./checks/lists.ts";
import type { Report } from "./checks/problems.ts";
import { type Row, readRows } from "./formats/csv.ts";
import { shapeOf } from "./model/shape.ts";
import { excerpt, tidy } from "./model/spelling.ts";
import type { Fields } from "./model/tree.ts";
import { unreadable } from "./model/unreadable.ts";
import { fittedDescription, isRemarks, noteLongDescriptions, noteTitle, totalOf } from "./table-extras.ts";

const MOST_TITLES = 20;

type Columns = ReadonlyMap<string, { readonly column: number }>;

interface Header {
  readonly columns: Columns;
  /** The required fields that have no column. */
  readonly lacking: string[];
  /** The headings of the columns of remarks. */
  readonly skipped: string[];
}

/** Reads a table of creatures, a row each under a header of stat fields. */
export function outlineTable(
  file: { name: string; text: string },
  rules: RuleSet,
  report: Report,
): Outline & { notes: Phrase[] } {
  const rows = readRows(file.text, (cells) => fieldsAmong(cells, rules));
  const header = findHeader(rows, rules);
  const { columns, lacking, skipped } = readHeader(header, rules, report);
  const heading = header.cells.join();
  // Two tables pasted together repeat the header.
  const below = rows.filter(({ line, cells }) => line > header.line && cells.join() !== heading);
  const total = totalOf(below);
  const body = below.filter((row) => row !== total);
  const creatures = body.map((row) => creatureIn(row, columns));
  if (creatures.length === 0) report(header.line, [], () => say("pack-table-no-rows"));
  for (const row of below) reportStrayCell(row, header, report);
  const notes = [
    ...rows.filter(({ line }) => line < header.line).map((row) => noteTitle(row, report)),
    ...skipped.map((found) => say("pack-note-remarks", { found })),
    ...noteLongDescriptions(body, columns.get("description")?.column),
    ...(total ? [say("pack-note-total", { row: String(total.line) })] : []),
  ];
  return { name: packNameOf(file.name), rules, lists: new Map([["creatures", creatures]]), lacking, notes };
}

/** The early row that names the most fields. A title may mention one. */
function findHeader(rows: readonly Row[], rules: RuleSet): Row {
  const scores = rows.slice(0, MOST_TITLES + 1).map(({ cells }) => fieldsAmong(cells, rules));
  const header = rows[scores.indexOf(Math.max(2, ...scores))];
  if (header) return header;
  throw unreadable("pack-table-no-header", { fields: listOf(shapeOf(rules.format.creatures.entry).required) });
}

function readHeader({ line, cells }: Row, rules: RuleSet, report: Report): Header {
  const { lexicon, required } = shapeOf(rules.format.creatures.entry);
  const described = cells.findIndex((key) => lexicon.meant(key) === "description");
  const isSkipped = (key: string, column: number) => column !== described && isRemarks(key);
  const headings = cells.flatMap((key, column) => (key && !isSkipped(key, column) ? { key, column, line } : []));
  const columns = matchFields(headings, lexicon, [], report);
  const lacking = required.filter((field) => !columns.has(field));
  for (const field of lacking) report(line, [], () => say("pack-table-no-column", { field }));
  const likelier = RULE_SETS.toSorted((a, b) => fieldsAmong(cells, b) - fieldsAmong(cells, a))[0] ?? rules;
  if (fieldsAmong(cells, likelier) > fieldsAmong(cells, rules)) {
    report(undefined, [], () => say("pack-table-other-rules", { read: rules.name, likelier: likelier.name }));
  }
  return { columns, lacking, skipped: cells.filter(isSkipped) };
}

function creatureIn({ line, cells }: Row, columns: Columns): Fields {
  const fields = [...columns].map(([key, { column }]) => {
    const cell = cells[column] ?? "";
    return { line, key, value: { line, text: key === "description" ? fittedDescription(cell) : cell } };
  });
  return { line, fields };
}

/** A description says nothing of whether a row is the header, or of which game it is for. */
function fieldsAmong(cells: readonly string[], rules: RuleSet): number {
  const { lexicon } = shapeOf(rules.format.creatures.entry);
  return new Set(cells.flatMap((cell) => lexicon.meant(cell) ?? []).filter((field) => field !== "description")).size;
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
