import { LIMITS } from "../../engine/limits.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { tidy } from "../model/spelling.ts";
import { unreadable } from "../model/unreadable.ts";

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly line: number;
  readonly cells: readonly string[];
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
  const read = rows.map(({ line, cells }) => ({ line, cells: Array.from(cells.slice(0, MOST_COLUMNS), readCell) }));
  return { rows: read.filter(({ cells }) => cells.some(Boolean)), notes };
}

function readCell(raw = ""): string {
  const cell = raw && tidy(raw);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
