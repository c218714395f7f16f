import { LIMITS } from "../../engine/limits.ts";
import { cut, fold, UNPRINTABLE } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { Report } from "../checks/problems.ts";
import { numbersIn, type Row } from "../formats/rows.ts";
import { cutIfHuge, excerpt, tidy } from "../model/spelling.ts";
import { readNumber } from "../model/values.ts";
import { REMARKS, SPREADSHEET_ERROR, TOTAL } from "../model/vocabulary.ts";

/** Where each field is in a table. */
export type Columns = ReadonlyMap<string, { readonly column: number }>;

/** What people keep in a sheet besides creatures is left out with a note, so that nothing goes unseen. */
export function noteTitle({ line, cells }: Row, report: Report): Phrase {
  // Sorting a sheet can put a creature above the header.
  if (numbersIn(cells).length >= 2) report(line, [], () => say("pack-table-above-header"));
  return say("pack-note-title", { row: String(line), found: excerpt(cells.filter(Boolean).join(" ")) });
}

/** Reports the cells that must not pass for a number or a name, and says whether there were any. */
export function reportMisfits({ line, cells, misfits }: Row, columns: Columns, report: Report): boolean {
  const found = [...columns].flatMap(([field, { column }]) => {
    const cell = cells[column] ?? "";
    const misfit = misfits?.[column] ?? (SPREADSHEET_ERROR.test(cell) ? "error" : undefined);
    return misfit ? { field, cell, misfit } : [];
  });
  for (const { field, cell, misfit } of found) {
    report(line, [field], () => say(`pack-cell-${misfit}`, { found: excerpt(cell) }));
  }
  return found.length > 0;
}

export function isRemarks(heading: string): boolean {
  return REMARKS.test(fold(excerpt(heading)));
}

/** A sheet's descriptions may be notes of any length, so they are made to fit and never refused. */
export function fittedDescription(cell: string): string {
  const most = LIMITS.descriptionLength;
  const line = oneLineOf(cell);
  return line.length > most ? `${cut(line, most - 1).trimEnd()}…` : line;
}

export function noteLongDescriptions(body: readonly Row[], column: number | undefined): Phrase[] {
  if (column === undefined) return [];
  const most = LIMITS.descriptionLength;
  const long = body.filter(({ cells }) => oneLineOf(cells[column] ?? "").length > most);
  return long[0] ? [say("pack-note-descriptions", { most, row: String(long[0].line) })] : [];
}

function oneLineOf(cell: string): string {
  return tidy(cutIfHuge(cell).split(UNPRINTABLE).join(" ")).normalize();
}

/** Each part of a table may end in its own total, and the last in that of all the parts. */
export function totalsOf(parts: readonly (readonly Row[])[]): Row[] {
  const totals = parts.flatMap((part) => totalOf(part) ?? []);
  const grand = parts.length > 1 && totalOf(parts.flat().filter((row) => !totals.includes(row)));
  return grand ? [...totals, grand] : totals;
}

/** The last row, if it calls itself a total and adds up the others. */
function totalOf(body: readonly Row[]): Row | undefined {
  const last = body.at(-1);
  if (!last || body.length < 2 || !last.cells.some((cell) => TOTAL.test(fold(excerpt(cell))))) return undefined;
  const sumOf = (column: number) =>
    body.slice(0, -1).reduce((sum, { cells }) => sum + (readNumber(cells[column] ?? "") ?? 0), 0);
  const numbers = numbersIn(last.cells);
  return numbers.length > 0 && numbers.every(({ column, value }) => value === sumOf(column)) ? last : undefined;
}
