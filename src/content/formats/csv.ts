import { CsvError, type Options, parse } from "csv-parse/sync";
import { unreadable } from "../model/unreadable.ts";
import { quote } from "../model/values.ts";
import { withPlainListQuotes } from "./curly-quotes.ts";
import { FORMULA, MOST_COLUMNS, MOST_ROWS, type Score, type Sheet, sheetOf } from "./rows.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** Excel's way of naming the delimiter. It is no row of the table. */
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;

/** The delimiter is the one with which some early line gets the best `score`. */
export function readCsv(text: string, score: Score): Sheet {
  const [sepLine = "", named] = SEP_LINE.exec(text) ?? [];
  const body = withoutEmptyEnd(text.slice(sepLine.length));
  const delimiter = named ?? delimiterOf(body, score);
  const records = parseRecords(
    withPlainListQuotes(body, (quoted) => quoted.includes(delimiter)),
    delimiter,
  );
  const greedy = records.findIndex((cells) => swallowsRows(cells, delimiter));
  if (greedy >= 0) throw unreadable("pack-table-greedy-quote", {}, greedy + 1);
  return sheetOf(records.map((cells, index) => ({ line: index + 1, cells })));
}

/** Starts with a byte-order mark, without which Excel garbles accents. */
export function writeRows(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((cells) => `${cells.map(writeCell).join(",")}\r\n`).join("")}`;
}

/** Without a header it is the commonest, so that the file can be told what it looks like. */
function delimiterOf(text: string, score: Score): string {
  const lines = text.slice(0, 20_000).split("\n", 100);
  const bestBy = (measure: Score) => {
    const scores = DELIMITERS.map((delimiter) => Math.max(...lines.map((line) => measure(line.split(delimiter)))));
    return { best: Math.max(...scores), delimiter: DELIMITERS[scores.indexOf(Math.max(...scores))] ?? "," };
  };
  const { best, delimiter } = bestBy(score);
  return best > 1 ? delimiter : bestBy((cells) => cells.length).delimiter;
}

/**
 * Two stray quotes, such as ditto marks or inches, make one cell of all between them. That differs from a cell of
 * several lines in that its lines have their numbers in the same columns.
 */
function swallowsRows(cells: readonly string[], delimiter: string): boolean {
  if (!cells.some((cell) => cell.includes("\n"))) return false;
  const asWritten = cells.map((cell) => (cell.includes("\n") ? cell : cell.replaceAll(delimiter, " "))).join(delimiter);
  const [first = [], ...others] = asWritten
    .split("\n")
    .map((line) =>
      line.split(delimiter, MOST_COLUMNS).flatMap((cell, column) => (/^\s*-?\d+\s*$/.test(cell) ? column : [])),
    );
  const enough = Math.min(3, first.length);
  return enough > 0 && others.some((numbers) => numbers.filter((column) => first.includes(column)).length >= enough);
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

function writeCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;]/.test(text) ? quote(text) : text;
}
