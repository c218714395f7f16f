import sax from "sax";
import { say } from "../../engine/phrase.ts";
import { excerpt } from "../model/spelling.ts";
import { type Row, type Sheet, sheetOf } from "./rows.ts";

/** A bar that is not escaped, or the one that boxes are drawn with. */
const BAR = /(?<!\\)[|│┃║]/;
/** A comment of HTML or of Obsidian, which may hold whole rows. */
const COMMENT = /<!--(?:(?!<!--)[\s\S])*?-->|%%[\s\S]*?%%/g;
/** The marks of a quotation or a callout, within which a table may stand. */
const QUOTATION = /^[ >]*>/;
/** `[[Page]]`, `[[Folder/Page#Heading]]` or `[[Page|Shown]]`. After a `!` it is a picture. */
const WIKILINK = /(!?)\[\[([^[\]\n]{1,300})\]\]/g;
/** `[Shown](address)` or `[Shown][reference]`, where the address may have brackets of its own. */
const LINK = /(!?)\[([^[\]]{0,300})\](?:\((?:[^()]|\([^()]{0,100}\)){0,500}\)|\[[^[\]]{0,100}\])/g;
const FOOTNOTE = /\[\^[^[\]]{1,100}\]/g;
const TAG = /<\/?(?:a|b|i|u|em|strong|span|font|mark|code|small|big|center|div|p|img)\b[^<>]{0,300}>/gi;
/** Emphasis, a highlight or code. Within a word, `_` is only a sign. */
const MARKED = /(?<![\\\p{L}\d])(\*{1,3}|_{1,3}|==|`)(?![\s*_])(.{1,300}?)(?<![\s\\])\1(?![\p{L}\d])/gu;
const HTML_ENTITIES = sax.parser(false).ENTITIES;
const ENTITY = /&(?:#(\d{1,5})|#x([\da-f]{1,5})|(\w{2,8}));/gi;

/** Whether the text has a table as Markdown or a terminal draws one, with a rule under its header. */
export function isMarkdown(text: string): boolean {
  const lines = text.split("\n").map((line) => line.replace(QUOTATION, ""));
  return lines.some((line, index) => BAR.test(lines[index - 1] ?? "") && isRule(line));
}

export function readMarkdown(text: string): Sheet {
  const lines = text
    .replace(COMMENT, (comment) => comment.replace(/.+/g, ""))
    .replace(WIKILINK, (_, mark, target) => (mark ? "" : shownOf(target)))
    .split("\n")
    .map((line) => line.replace(QUOTATION, "").trim());
  const rows: Row[] = [];
  let prose: { row: string; found: string } | undefined;
  let isInTable = false;
  for (const [index, line] of lines.entries()) {
    if (isRule(line)) continue;
    const isRow = BAR.test(line);
    if (isRow) rows.push({ line: index + 1, cells: cellsOf(line), isHeader: !isInTable && isRule(lines[index + 1]) });
    else if (line) prose ??= { row: String(index + 1), found: excerpt(line) };
    isInTable = isRow;
  }
  return sheetOf(rows, prose && [say("pack-note-prose", prose)]);
}

/** Such as `|---|:-:|`, `+===+===+` or `├───┼───┤`. */
function isRule(line = ""): boolean {
  return /^[\s|:+=\-–—\u2500-\u257f]+$/.test(line) && /[-=]{2}|:-|-:|\| ?-+ ?\||[—─━═]/.test(line);
}

/** What a wikilink reads as: its own text if it has one, or else the last part of its target. */
function shownOf(link: string): string {
  const [target = "", shown] = link.split(/\\?\|/);
  return shown ?? target.replace(/#\^.*/, "").replace(/^.*[/#]|\.md$/g, "");
}

/** The bars at a row's ends may be left out. */
function cellsOf(line: string): string[] {
  const cells = line.split(BAR);
  return (cells[0] === "" ? cells.slice(1) : cells).map((cell) => cell && withoutMarkup(cell));
}

function withoutMarkup(cell: string): string {
  return (
    cell
      .replace(FOOTNOTE, "")
      .replace(LINK, (_, mark, shown) => (mark ? "" : shown))
      .replace(/<br ?\/?>/gi, "\n")
      .replace(TAG, "")
      // Twice, for emphasis within emphasis.
      .replace(MARKED, "$2")
      .replace(MARKED, "$2")
      .replace(ENTITY, (entity, decimal, hex, name) =>
        name ? entityOf(name, entity) : String.fromCodePoint(Number(decimal ?? `0x${hex}`)),
      )
      .replace(/\\([!-/:-@[-`{-~])/g, "$1")
  );
}

function entityOf(name: string, written: string): string {
  const sign = HTML_ENTITIES[name];
  return typeof sign === "string" ? sign : written;
}
