import { namesOf } from "../engine/names.ts";
import { firstOf, listOf, type Phrase, say } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { RULE_SETS } from "../rules/index.ts";
import { matchFields } from "./checks/fields.ts";
import type { Outline } from "./checks/lists.ts";
import { explainNoHeader, fieldsAmong, otherListOf } from "./checks/lookalikes.ts";
import type { Report } from "./checks/problems.ts";
import type { Column } from "./checks/spills.ts";
import { noteSpills } from "./checks/spills.ts";
import { MOST_TITLES, type Row, type Sheet } from "./formats/rows.ts";
import { libraryOf } from "./library.ts";
import { shapeOf } from "./model/shape.ts";
import type { Lexicon } from "./model/spelling.ts";
import { excerpt } from "./model/spelling.ts";
import type { Fields } from "./model/tree.ts";
import type { Pack } from "./pack.ts";
import { fittedDescription, isRemarks, noteLongDescriptions, noteTitle, totalOf } from "./table-extras.ts";
import { tableNameOf } from "./table-name.ts";

const MOST_NAMED = 20;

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
  { rows, notes: sheetNotes }: Sheet,
  file: { name: string; installed: readonly Pack[] },
  rules: RuleSet,
  report: Report,
): Outline & { notes: Phrase[] } {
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
  const known = Object.values(libraryOf(rules, file.installed)).flatMap(namesOf);
  const notes = [
    ...sheetNotes,
    ...rows.filter(({ line }) => line < header.line).map((row) => noteTitle(row, report)),
    ...skipped.map((found) => say("pack-note-remarks", { found })),
    ...noteSpills(body, shapesOf(header, rules), known),
    ...noteLongDescriptions(body, columns.get("description")?.column),
    ...(total ? [say("pack-note-total", { row: String(total.line) })] : []),
  ];
  const names = body.map(({ cells }) => cells[columns.get("name")?.column ?? 0] ?? "");
  const name = tableNameOf(file.name, names, file.installed);
  return { name, rules, lists: new Map([["creatures", creatures]]), lacking, notes };
}

/** The early row that names the most fields. A title may mention one. */
function findHeader(rows: readonly Row[], rules: RuleSet): Row {
  const scores = rows.slice(0, MOST_TITLES + 1).map(({ cells }) => fieldsAmong(cells, rules));
  const header = rows[scores.indexOf(Math.max(2, ...scores))];
  if (header) return header;
  throw explainNoHeader(rows, rules);
}

function readHeader({ line, cells }: Row, rules: RuleSet, report: Report): Header {
  const { lexicon, required } = shapeOf(rules.format.creatures.entry);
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
  if (otherList) throw otherList;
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
