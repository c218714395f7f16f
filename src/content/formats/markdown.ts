import { say } from "../../engine/phrase.ts";
import { excerpt } from "../model/spelling.ts";
import { type Sheet, sheetOf } from "./rows.ts";

/** A bar that is not escaped, or the one that boxes are drawn with. */
const BAR = /(?<!\\)[|│┃║]/;
/** Emphasis or code around a whole cell. */
const MARKED = /^(\*{1,3}|_{1,3}|`)(\S.*)\1$/;

/** Whether the text has a table as Markdown or a terminal draws one, with a rule under its header. */
export function isMarkdown(text: string): boolean {
  const lines = text.slice(0, 20_000).split("\n");
  return lines.some((line, index) => isRule(line) && BAR.test(lines[index - 1] ?? ""));
}

export function readMarkdown(text: string): Sheet {
  const lines = text
    .split("\n")
    .flatMap((text, index) => (text.trim() && !isRule(text) ? { text, line: index + 1 } : []));
  const rows = lines.filter(({ text }) => BAR.test(text)).map(({ text, line }) => ({ line, cells: cellsOf(text) }));
  const prose = lines.find(({ text }) => !BAR.test(text));
  return sheetOf(rows, prose && [say("pack-note-prose", { row: String(prose.line), found: excerpt(prose.text) })]);
}

/** Such as `|---|:-:|`, `+===+===+` or `├───┼───┤`. */
function isRule(line: string): boolean {
  return /^[\s|:+=\-–—\u2500-\u257f]+$/.test(line) && /[-=]{2}|:-|-:|\|-+\||[—─━═]/.test(line);
}

/** The bars at a row's ends may be left out. */
function cellsOf(line: string): string[] {
  const cells = line.trim().split(BAR);
  return (cells[0] === "" ? cells.slice(1) : cells).map((cell) =>
    cell
      .trim()
      .replace(MARKED, "$2")
      .replace(/^\[([^\]]+)\]\(\S+\)$/, "$1")
      .replace(/<br ?\/?>/gi, "\n")
      .replace(/\\([!-/:-@[-`{-~])/g, "$1"),
  );
}
