import { posix } from "node:path";
import { firstOf, listOf, say } from "../../engine/phrase.ts";
import { excerpt } from "../model/spelling.ts";
import { unreadable } from "../model/unreadable.ts";
import { Archive, type Attributes } from "./archive.ts";
import { kindOfArchive } from "./file-kinds.ts";
import { MOST_COLUMNS, MOST_ROWS, MOST_TITLES, type Row, type Score, type Sheet, sheetOf } from "./rows.ts";

// The libraries for this fill in every empty cell up to the last one, which a few bytes can put billions of cells
// away, and take `#REF!` for an empty cell.

const BOOK = "xl/workbook.xml";
const MOST_NAMED = 5;

interface Tab {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

export function isArchive(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString("hex") === "504b0304";
}

/** The sheet of an `.xlsx` file that has the best header, and among equals the first. */
export function readWorkbook(bytes: Uint8Array, score: Score): Sheet {
  const archive = new Archive(bytes);
  if (!archive.paths.includes(BOOK)) throw unreadable(`pack-is-${kindOfArchive(archive.paths)}`);
  const { tabs, strings } = contentsOf(archive);
  const filled: string[] = [];
  let best = { name: "", rows: [] as Row[], score: -1 };
  for (const { name, path, isHidden } of tabs) {
    const rows = rowsOf(archive, path, strings);
    if (rows.length === 0) continue;
    filled.push(name);
    const scores = isHidden ? [] : rows.slice(0, MOST_TITLES + 1).map(({ cells }) => score(cells));
    if (Math.max(0, ...scores) > best.score) best = { name, rows, score: Math.max(0, ...scores) };
  }
  if (filled.length === 0) throw unreadable("pack-empty-file");
  const skipped = listOf(
    firstOf(
      filled.filter((name) => name !== best.name),
      MOST_NAMED,
    ),
  );
  return sheetOf(best.rows, filled.length > 1 ? [say("pack-note-sheets", { found: best.name, skipped })] : []);
}

function contentsOf(archive: Archive): { tabs: Tab[]; strings: string[] } {
  const paths = new Map<string | undefined, string>();
  let stringsPath: string | undefined;
  archive.visit("xl/_rels/workbook.xml.rels", {
    open(_, { Id, Type = "", Target = "" }) {
      const path = posix.resolve("/xl", Target).slice(1);
      if (Type.endsWith("/worksheet")) paths.set(Id, path);
      if (Type.endsWith("/sharedStrings")) stringsPath = path;
    },
  });
  const tabs: Tab[] = [];
  archive.visit(BOOK, {
    open(element, { id, name = "", state = "visible" }) {
      const path = element === "sheet" && paths.get(id);
      if (path) tabs.push({ name: excerpt(name), path, isHidden: state !== "visible" });
    },
  });
  return { tabs, strings: stringsPath ? stringsOf(archive, stringsPath) : [] };
}

/** A cell's text, which comes in a run for each change of font. */
class Runs {
  private text = "";
  private beforeLast = "";

  close(element: string, text: string): void {
    if (element === "t") [this.beforeLast, this.text] = [this.text, this.text + text];
    // That run was only a guide to pronouncing the others.
    if (element === "rPh") this.text = this.beforeLast;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  }
}

function stringsOf(archive: Archive, path: string): string[] {
  const [strings, runs] = [[] as string[], new Runs()];
  archive.visit(path, {
    close: (element, text) => (element === "si" ? strings.push(runs.take()) : runs.close(element, text)),
  });
  return strings;
}

interface Cell {
  readonly attributes: Attributes;
  value?: string;
  formula?: string;
}

/** Keeps one row and one column more than a table may have, so that it can be refused for them. */
function rowsOf(archive: Archive, path: string, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  const runs = new Runs();
  let row = { line: 0, cells: [] as string[] };
  let cell: Cell = { attributes: {} };
  let column = -1;
  archive.visit(path, {
    open(element, attributes) {
      if (element === "row") [row, column] = [{ line: Number(attributes.r) || row.line + 1, cells: [] }, -1];
      if (element === "c") [cell, column] = [{ attributes }, columnOf(attributes.r) ?? column + 1];
    },
    close(element, text) {
      runs.close(element, text);
      if (element === "v") cell.value = text;
      if (element === "f") cell.formula = text;
      const shown = element === "c" && rows.length <= MOST_ROWS && (runs.take() || textOf(cell, strings));
      if (shown) row.cells[Math.min(column, MOST_COLUMNS)] = shown;
      if (element === "row" && row.cells.length > 0) rows.push(row);
    },
  });
  return rows;
}

/** `AB12` is in column 27. */
function columnOf(address = ""): number | undefined {
  const letters = [...(/^[A-Z]{1,3}/.exec(address)?.[0] ?? "")];
  return letters.length > 0 ? letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function textOf({ attributes: { t: type = "n" }, value = "", formula }: Cell, strings: readonly string[]): string {
  // A program may save a formula that it has never worked out. That must not pass for an empty cell.
  if (value === "") return formula === undefined || type === "str" ? "" : `=${formula}`;
  if (type === "s") return strings[Number(value)] ?? "#REF!";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return value;
  // As a spreadsheet shows it, except that 1.234 must not be taken for a thousand and more.
  return String(Number(Number(value).toPrecision(15))).replace(/\.\d{3}$/, "$&0");
}
