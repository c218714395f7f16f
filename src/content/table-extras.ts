import { LIMITS } from "../engine/limits.ts";
import { cut, fold, UNPRINTABLE } from "../engine/names.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import type { Report } from "./checks/problems.ts";
import type { Row } from "./formats/rows.ts";
import { cutIfHuge, excerpt, tidy } from "./model/spelling.ts";
import { readNumber } from "./model/values.ts";
import { REMARKS, TOTAL } from "./model/vocabulary.ts";

/** What people keep in a sheet besides creatures is left out with a note, so that nothing goes unseen. */
export function noteTitle({ line, cells }: Row, report: Report): Phrase {
  // Sorting a sheet can put a creature above the header.
  if (numbersIn(cells).length >= 2) report(line, [], () => say("pack-table-above-header"));
  return say("pack-note-title", { row: String(line), found: excerpt(cells.filter(Boolean).join(" ")) });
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

/** The last row, if it calls itself a total and adds up the others. */
export function totalOf(body: readonly Row[]): Row | undefined {
  const last = body.at(-1);
  if (!last || body.length < 2 || !last.cells.some((cell) => TOTAL.test(fold(excerpt(cell))))) return undefined;
  const sumOf = (column: number) =>
    body.slice(0, -1).reduce((sum, { cells }) => sum + (readNumber(cells[column] ?? "") ?? 0), 0);
  const numbers = numbersIn(last.cells);
  return numbers.length > 0 && numbers.every(({ column, value }) => value === sumOf(column)) ? last : undefined;
}

function numbersIn(cells: readonly string[]): { column: number; value: number }[] {
  return cells.flatMap((cell, column) => {
    const value = readNumber(cell);
    return value === undefined ? [] : { column, value };
  });
}
