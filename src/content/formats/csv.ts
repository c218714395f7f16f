import { CsvError, type Options, parse } from "csv-parse/sync";
import { LIMITS } from "../../engine/limits.ts";
import { tidy } from "../model/spelling.ts";
import { unreadable } from "../model/unreadable.ts";

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly line: number;
  readonly cells: readonly string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
/** Excel's way of naming the delimiter. It is no row of the table. */
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;
/** Leaves room for titles, and for an empty row after each creature. */
const MOST_ROWS = LIMITS.fileEntries * 2 + 100;
/** Far more than a stat block has fields, even with empty columns between them. */
const MOST_COLUMNS = 200;
/** A spreadsheet would take this for a formula. Apostrophes count too, so that guarding can be undone. */
const FORMULA = /^'*[=+\-@]/;

/** The rows that hold anything. The delimiter is the one with which some early line gets the best `score`. */
export function readRows(text: string, score: (cells: readonly string[]) => number): Row[] {
  const [sepLine = "", named] = SEP_LINE.exec(text) ?? [];
  const body = withoutEmptyEnd(text.slice(sepLine.length));
  const records = parseRecords(body, named ?? delimiterOf(body, score));
  if (records.length > MOST_ROWS) throw unreadable("pack-too-many-entries", { most: LIMITS.fileEntries });
  const wide = records.findIndex((cells) => cells.findLastIndex(Boolean) >= MOST_COLUMNS);
  if (wide >= 0) throw unreadable("pack-table-too-wide", { most: MOST_COLUMNS }, wide + 1);
  return records
    .map((cells, index) => ({ line: index + 1, cells: cells.slice(0, MOST_COLUMNS).map(readCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Starts with a byte-order mark, without which Excel garbles accents. */
export function writeRows(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((cells) => `${cells.map(writeCell).join(",")}\r\n`).join("")}`;
}

function delimiterOf(text: string, score: (cells: readonly string[]) => number): string {
  const lines = text.slice(0, 20_000).split("\n", 100);
  const scores = DELIMITERS.map((delimiter) => Math.max(...lines.map((line) => score(line.split(delimiter)))));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** A spreadsheet may save thousands of empty rows below the last one used. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t \n".includes(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function parseRecords(text: string, delimiter: string): string[][] {
  const options: Options = {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    to: MOST_ROWS + 1,
  };
  let row: number | undefined;
  // Trimming lets spaces stand around a quoted cell, but cannot read `"Big" Joe`.
  for (const trim of [true, false]) {
    try {
      return parse(text, { ...options, trim });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      row = Number(error.records) + 1;
    }
  }
  throw unreadable("pack-table-open-quote", {}, row);
}

function readCell(raw: string): string {
  const cell = raw && tidy(raw);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function writeCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
