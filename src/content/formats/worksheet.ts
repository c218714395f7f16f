import { firstOf, listOf, type Phrase, say } from "../../engine/phrase.ts";
import { type Archive, type Attributes, isOn } from "./archive.ts";
import { type Cell, type CellContext, cellOf, Runs, type SavedCell } from "./cells.ts";
import { isHeader, MOST_COLUMNS, MOST_ROWS, type Row, type Score, type Sheet } from "./rows.ts";

const MOST_NAMED = 10;
/** A lone cell that is merged across so many columns is a heading, and no creature. */
const BANNER_COLUMNS = 3;
const RANGE = /^([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)$/;

interface GridRow {
  readonly line: number;
  readonly isHidden: boolean;
  /** With holes where cells are empty. */
  readonly cells: (Cell | undefined)[];
  /** The columns of the merged ranges that it is part of. */
  readonly spans: { readonly left: number; readonly right: number }[];
}

interface Grid {
  readonly rows: GridRow[];
  readonly hiddenColumns: Set<number>;
  /** Each as in `F2:F3`. */
  readonly merged: string[];
}

/** A sheet's rows as its writer sees them: a merged cell's value holds for all of its range. */
export function readWorksheet(archive: Archive, path: string, context: CellContext, score: Score): Sheet {
  const grid = gridOf(archive, path, context);
  fillDown(grid, archive);
  let header: readonly string[] = [];
  const rows = grid.rows.map((row): Row => {
    const isAlone = row.cells.filter(Boolean).length === 1;
    const isTitle = isAlone && row.spans.some(({ left, right }) => right - left + 1 >= BANNER_COLUMNS);
    if (grid.merged.length > 0 && isHeader(textsOf(row), score)) header = textsOf(row);
    else if (!isTitle) fillAcross(row, header);
    return { line: row.line, cells: textsOf(row), misfits: row.cells.map((cell) => cell?.misfit), isTitle };
  });
  return { rows, notes: notesOnHidden(grid) };
}

/** Keeps one row and one column more than a table may have, so that it can be refused for them. */
function gridOf(archive: Archive, path: string, context: CellContext): Grid {
  const grid: Grid = { rows: [], hiddenColumns: new Set(), merged: [] };
  const runs = new Runs();
  let row = rowOf({}, 0);
  let saved: SavedCell = { attributes: {} };
  let column = -1;
  archive.visit(path, {
    open(element, attributes) {
      const { r: address, ref = "", hidden, width, min, max } = attributes;
      if (element === "row") [row, column] = [rowOf(attributes, row.line + 1), -1];
      if (element === "c") [saved, column] = [{ attributes }, columnOf(address) ?? column + 1];
      if (element === "mergeCell") grid.merged.push(ref);
      if (element === "col" && (isOn(hidden) || Number(width) === 0)) {
        const last = Math.min(Number(max), MOST_COLUMNS);
        for (let each = Math.max(1, Number(min)); each <= last; each += 1) grid.hiddenColumns.add(each - 1);
      }
    },
    close(element, text) {
      runs.close(element, text);
      if (element === "v") saved.value = text;
      if (element === "f") saved.formula = text;
      if (element === "c") {
        const inline = runs.take();
        const cell = inline ? { text: inline } : cellOf(saved, context);
        if (!cell.text || grid.rows.length > MOST_ROWS) return;
        const at = Math.min(column, MOST_COLUMNS);
        archive.countCells(1, cell.text);
        // The empty cells before it take room too.
        archive.countCells(Math.max(0, at - row.cells.length));
        if (row.cells.length === 0) grid.rows.push(row);
        row.cells[at] = cell;
      }
    },
  });
  return grid;
}

function rowOf({ r: line, hidden, ht: height }: Attributes, nextLine: number): GridRow {
  return { line: Number(line) || nextLine, isHidden: isOn(hidden) || Number(height) === 0, cells: [], spans: [] };
}

/** Only into rows that hold something of their own. A row that is all merged with the one above is part of it. */
function fillDown({ rows, merged }: Grid, archive: Archive): void {
  const indexes = new Map(rows.map(({ line }, index) => [line, index]));
  for (const range of merged) {
    const [, first, top, last, bottom] = RANGE.exec(range) ?? [];
    const [left = 0, right = 0] = [first, last].map((letters) => Math.min(columnOf(letters) ?? 0, MOST_COLUMNS));
    let index = indexes.get(Number(top)) ?? rows.length;
    const cell = rows[index]?.cells[left];
    for (let row = rows[index]; cell && row && row.line <= Number(bottom); row = rows[++index]) {
      archive.countCells(Math.abs(right - left) + 1, cell.text);
      row.cells[left] = cell;
      if (right > left) row.spans.push({ left, right });
    }
  }
}

/** Only under headings, since a column may be two cells wide all the way down. */
function fillAcross({ cells, spans }: GridRow, header: readonly string[]): void {
  for (const { left, right } of spans) {
    for (let column = left + 1; column <= right; column += 1) if (header[column]) cells[column] = cells[left];
  }
}

function textsOf({ cells }: GridRow): string[] {
  return Array.from(cells, (cell) => cell?.text ?? "");
}

/** A filter hides rows that their writer still wants, so what is hidden is read too. */
function notesOnHidden({ rows, hiddenColumns }: Grid): Phrase[] {
  const lines = rows.filter(({ isHidden }) => isHidden).map(({ line }) => String(line));
  const columns = [...hiddenColumns].filter((column) => rows.some(({ cells }) => cells[column])).map(lettersOf);
  const some = (places: readonly string[]) => ({ found: listOf(firstOf(places, MOST_NAMED)) });
  return [
    ...(lines.length > 0 ? [say("pack-note-hidden-rows", some(lines))] : []),
    ...(columns.length > 0 ? [say("pack-note-hidden-columns", some(columns))] : []),
  ];
}

/** `AB12` is in column 27. */
function columnOf(address = ""): number | undefined {
  const letters = [...(/^[A-Z]{1,3}/.exec(address)?.[0] ?? "")];
  return letters.length > 0 ? letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function lettersOf(column: number): string {
  return (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
