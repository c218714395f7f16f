import { LIMITS } from "../../engine/limits.ts";
import type { KeysAfter, Phrase } from "../../engine/phrase.ts";
import { tidy } from "../model/spelling.ts";
import { unreadable } from "../model/unreadable.ts";
import { readNumber } from "../model/values.ts";

/** What a spreadsheet's cell holds that no field takes. It completes the message `pack-cell-…`. */
export type Misfit = KeysAfter<"pack-cell-">;

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly line: number;
  readonly cells: readonly string[];
  /** By column, where the format tells. The text of a date is only the number that it is saved as. */
  readonly misfits?: readonly (Misfit | undefined)[];
  /** The format marks it as the header of a table, of whatever. */
  readonly isHeader?: boolean;
  /** The format marks it as a heading across the table. */
  readonly isTitle?: boolean;
}

/** A table in any format: the rows that hold anything, and what was left out around them. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly notes: readonly Phrase[];
}

/** How many fields a row names. It tells a reader which delimiter, or which sheet, has the header. */
export type Score = (cells: readonly string[]) => number;

/** Leaves room for titles, and for an empty row after each creature. */
export const MOST_ROWS: number = LIMITS.fileEntries * 2 + 100;
/** Far more than a stat block has fields, even with empty columns between them. */
export const MOST_COLUMNS = 200;
export const MOST_TITLES = 20;
/** A spreadsheet would take this for a formula. Apostrophes count too, so that guarding can be undone. */
export const FORMULA: RegExp = /^'*[=+\-@]/;

export function sheetOf(rows: readonly Row[], notes: readonly Phrase[] = []): Sheet {
  if (rows.length > MOST_ROWS) throw unreadable("pack-too-many-entries", { most: LIMITS.fileEntries });
  const wide = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS);
  if (wide) throw unreadable("pack-table-too-wide", { most: MOST_COLUMNS }, wide.line);
  const read = rows.map((row) => ({ ...row, cells: row.cells.slice(0, MOST_COLUMNS).map(readCell) }));
  return { rows: read.filter(({ cells }) => cells.some(Boolean)), notes };
}

/** A creature may be called Monster and have the trait Power, but it also has numbers. */
export function isHeader(cells: readonly string[], score: Score): boolean {
  const numbers = numbersIn(cells).length;
  return numbers < 2 && score(cells) >= 2 + numbers;
}

export function numbersIn(cells: readonly string[]): { column: number; value: number }[] {
  return cells.flatMap((cell, column) => {
    const value = cell ? readNumber(cell) : undefined;
    return value === undefined ? [] : { column, value };
  });
}

function readCell(raw: string): string {
  const cell = raw && tidy(raw);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
