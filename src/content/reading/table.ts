import type { RuleSet } from "../../engine/game/rule-set.ts";
import { namesOf } from "../../engine/names.ts";
import { firstOf, listOf, type Phrase, say } from "../../engine/phrase.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { matchFields } from "../checks/fields.ts";
import type { Outline } from "../checks/lists.ts";
import { fieldsAmong, otherListOf } from "../checks/lookalikes.ts";
import type { Report } from "../checks/problems.ts";
import { type Column, noteSpills } from "../checks/spills.ts";
import type { Row, Sheet } from "../formats/rows.ts";
import { libraryOf } from "../library.ts";
import { shapeOf } from "../model/shape.ts";
import { excerpt, type Lexicon } from "../model/spelling.ts";
import type { Fields } from "../model/tree.ts";
import { Unreadable, unreadable } from "../model/unreadable.ts";
import { SPREADSHEET_ERROR } from "../model/vocabulary.ts";
import type { Pack } from "../pack.ts";
import {
  type Columns,
  fittedDescription,
  isRemarks,
  noteLongDescriptions,
  noteTitle,
  reportMisfits,
  totalsOf,
} from "./table-extras.ts";
import { layoutOf, type Table } from "./table-layout.ts";
import { tableNameOf } from "./table-name.ts";

const MOST_NAMED = 20;
/** Headers that are just alike count once. */
const MOST_HEADERS = 50;
const MOST_NOTES = 30;

interface Header {
  readonly columns: Columns;
  /** The required fields that have no column. */
  readonly lacking: string[];
  /** The headings of the columns of remarks. */
  readonly skipped: string[];
}

/** Reads a file's tables of creatures, a row each under a header of stat fields. */
export function outlineTable(
  sheet: Sheet,
  file: { name: string; installed: readonly Pack[] },
  rules: RuleSet,
  report: Report,
): Outline & { notes: Phrase[] } {
  const { tables, titles, notes: layoutNotes } = layoutOf(sheet.rows, rules);
  const known = Object.values(libraryOf(rules, file.installed)).flatMap(namesOf);
  const read = joined(tables).map((table) => readTable(table, rules, known, report));
  const creatures = read.flatMap(({ creatures }) => creatures).sort((a, b) => a.line - b.line);
  if (tables.every(({ body }) => body.length === 0))
    report(tables[0]?.header.line, [], () => say("pack-table-no-rows"));
  const notes = [
    ...sheet.notes,
    ...layoutNotes.slice(0, MOST_NOTES),
    ...titles.map((row) => noteTitle(row, report)).slice(0, MOST_NOTES),
    ...[...new Set(read.flatMap(({ skipped }) => skipped))]
      .slice(0, MOST_NOTES)
      .map((found) => say("pack-note-remarks", { found: excerpt(found) })),
    ...read.flatMap(({ notes }) => notes).slice(0, MOST_NOTES),
  ];
  const name = tableNameOf(
    file.name,
    read.flatMap(({ names }) => names),
    file.installed,
  );
  const lacking = read.flatMap(({ lacking }) => lacking);
  return { name, rules, lists: new Map([["creatures", creatures]]), lacking, notes };
}

/** Tables with the same header are one, in several parts, so that a fault of the header is told once. */
function joined(tables: readonly Table[]): { header: Row; parts: Row[][] }[] {
  const byHeader = new Map<string, { header: Row; parts: Row[][] }>();
  for (const { header, body } of tables) {
    const key = header.cells.join("\n").trimEnd();
    const table = byHeader.get(key) ?? { header, parts: [] };
    table.parts.push(body);
    byHeader.set(key, table);
    if (byHeader.size > MOST_HEADERS) throw unreadable("pack-table-too-many", { most: MOST_HEADERS }, header.line);
  }
  return [...byHeader.values()];
}

function readTable(
  { header, parts }: { header: Row; parts: readonly Row[][] },
  rules: RuleSet,
  known: readonly string[],
  report: Report,
): Header & { creatures: Fields[]; names: string[]; notes: Phrase[] } {
  const { columns, lacking, skipped } = readHeader(header, rules, report);
  const rows = parts.flat();
  const totals = totalsOf(parts);
  const body = rows.filter((row) => !totals.includes(row));
  for (const row of rows) reportStrayCell(row, header, report);
  const creatures = body.filter((row) => !reportMisfits(row, columns, report)).map((row) => creatureIn(row, columns));
  const names = body.map(({ cells }) => cells[columns.get("name")?.column ?? 0] ?? "");
  const notes = [
    ...noteSpills(body, shapesOf(header, rules), known),
    ...noteLongDescriptions(body, columns.get("description")?.column),
    ...totals.map(({ line }) => say("pack-note-total", { row: String(line) })),
  ];
  return { columns, lacking, skipped, creatures, names, notes };
}

function readHeader({ line, cells }: Row, rules: RuleSet, report: Report): Header {
  const { lexicon, required } = shapeOf(rules.format.creatures.entry);
  if (required.every((field) => cells.filter((key) => lexicon.meant(key) === field).length > 1)) {
    throw unreadable("pack-table-side-by-side", {}, line);
  }
  const broken = cells.find((key) => SPREADSHEET_ERROR.test(key));
  if (broken) report(line, [], () => say("pack-cell-error", { found: excerpt(broken) }));
  const described = cells.findIndex((key) => lexicon.meant(key) === "description");
  const isSkipped = (key: string, column: number) => column !== described && (isRemarks(key) || key.startsWith("#"));
  const headings = cells.flatMap((key, column) => (key && !isSkipped(key, column) ? { key, column, line } : []));
  const foreign = headings.filter(({ key }) => isForeign(key, cells, lexicon));
  const columns = matchFields(
    headings.filter((heading) => !foreign.includes(heading)),
    lexicon,
    [],
    report,
  );
  const lacking = required.filter((field) => !columns.has(field));
  const otherList = lacking.length > 0 && otherListOf(cells, rules);
  if (otherList) throw new Unreadable(otherList.phrase, line);
  if (foreign.length > 0) {
    const found = listOf(
      firstOf(
        foreign.map(({ key }) => excerpt(key)),
        MOST_NAMED,
      ),
    );
    report(line, [], () => say("pack-table-foreign-columns", { found, fields: listOf(lexicon.words) }));
  }
  for (const field of lacking) report(line, [], () => say("pack-table-no-column", { field }));
  const likelier = RULE_SETS.toSorted((a, b) => fieldsAmong(cells, b) - fieldsAmong(cells, a))[0] ?? rules;
  if (fieldsAmong(cells, likelier) > fieldsAmong(cells, rules)) {
    report(undefined, [], () => say("pack-table-other-rules", { read: rules.name, likelier: likelier.name }));
  }
  return { columns, lacking, skipped: cells.filter(isSkipped) };
}

/** Neither a field, nor a misspelling of one that has no other column. Any short heading resembles some other. */
function isForeign(heading: string, header: readonly string[], lexicon: Lexicon): boolean {
  if (lexicon.meant(heading)) return false;
  const nearest = heading.length > 3 && lexicon.nearest(heading);
  return !nearest || header.some((other) => lexicon.meant(other) === nearest);
}

function shapesOf({ cells }: Row, rules: RuleSet): Column[] {
  const { lexicon, fields } = shapeOf(rules.format.creatures.entry);
  return cells.map((heading) => ({
    heading: excerpt(heading),
    shape: isRemarks(heading) ? undefined : fields.get(lexicon.meant(heading) ?? ""),
  }));
}

function creatureIn({ line, cells }: Row, columns: Columns): Fields {
  const fields = [...columns].map(([key, { column }]) => {
    const cell = cells[column] ?? "";
    return { line, key, value: { line, text: key === "description" ? fittedDescription(cell) : cell } };
  });
  return { line, fields };
}

function reportStrayCell({ line, cells }: Row, header: Row, report: Report): void {
  const column = cells.findIndex((cell, index) => cell && !header.cells[index]);
  const cell = cells[column];
  if (cell) report(line, [], () => say("pack-table-stray-cell", { found: excerpt(cell), column: column + 1 }));
}
