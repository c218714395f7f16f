import { excerpt } from "../model/spelling.ts";
import { unreadable } from "../model/unreadable.ts";

/** `rows:`, and whatever is beside it that starts no list, quote or block. A folded block would join the rows. */
const KEY = /^([ -]{0,80})["']?rows["']? {0,9}:(?: +>[-+]?| +([^ ["'&*|!].*))? *$/i;
/** How a list, a quoted text, an anchor or an alias starts. */
const STRUCTURE = /^(?:-(?: |$)|[["'&*|>])/;
/** A comment has a space and then a word. A row of walls has not. */
const COMMENT = /(?:^|\s)#+ .{0,80}\p{Ll}{2}.*/u;
/** An item that starts with a wall, or has a space between each two symbols. */
const ITEM_WITH_WALLS = /^( *- +)(#[^\s"\\]*|[^\s"'\\](?: [^\s"\\])+) *$/u;

/** `rows: [`, wherever it stands. */
const OPENING = /\brows["']? {0,9}:\s{0,200}(?:&\S{1,80}\s{1,200})?\[/gi;
/** Within brackets: their end, a quoted text, a row with a space between each two symbols, or any other word. */
const IN_BRACKETS =
  /[[\]{}]|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[^\s,\]"'](?: [^\s,\]"']){1,80}?(?= *(?:[,\]\n]|# \p{L}{2}))|[^\s,\]]+/gu;
/** What may follow a row within brackets. */
const AFTER_ROW = / *(?:[,\]\n]|#)/y;

/**
 * YAML takes a map's walls for the start of comments. This puts them out of its reach, and keeps each line where it
 * is: rows that are simply drawn become a block of text, and rows in brackets or after a dash get quotes.
 */
export function withGuardedRows(text: string): string {
  const lines = withQuotesInBrackets(text).split("\n");
  for (let at = 0; at < lines.length; at += 1) {
    const [, indent, beside = ""] = KEY.exec(lines[at] ?? "") ?? [];
    if (indent === undefined) continue;
    let end = at + 1;
    while (end < lines.length && belongsUnder(indent.length, lines[end] ?? "")) end += 1;
    const below = lines.slice(at + 1, end);
    const rows = below.map((line) => line.replace(COMMENT, "").trim());
    const isDrawn = rows.some(Boolean) && !rows.some((row) => STRUCTURE.test(row)) && !/^[^#]/.test(beside);
    checkNoneIsLost([beside.replace(COMMENT, "").trim(), ...rows], isDrawn, at + 1);
    if (isDrawn) lines[at] = `${indent}rows: |`;
    for (const [index, line] of below.entries()) {
      const inBlock = rows[index] ? " ".repeat(indent.length + 1) + rows[index] : "";
      lines[at + 1 + index] = isDrawn ? inBlock : line.replace(ITEM_WITH_WALLS, '$1"$2"');
    }
    at = end - 1;
  }
  return lines.join("\n");
}

function withQuotesInBrackets(text: string): string {
  let [result, from] = ["", 0];
  for (const { 0: opening, index } of text.matchAll(OPENING)) {
    if (index < from) continue;
    const { rows, end } = bareRowsFrom(text, index + opening.length);
    for (const { row, at } of rows) {
      result += text.slice(from, at) + JSON.stringify(row);
      from = at + row.length;
    }
    result += text.slice(from, end);
    from = end;
  }
  return result + text.slice(from);
}

/** The rows without quotes in a list that starts at `start`. If it is not closed, they are left for YAML to judge. */
function bareRowsFrom(text: string, start: number): { rows: { row: string; at: number }[]; end: number } {
  const rows: { row: string; at: number }[] = [];
  let width = 0;
  IN_BRACKETS.lastIndex = start;
  for (let found = IN_BRACKETS.exec(text); found; found = IN_BRACKETS.exec(text)) {
    const { 0: word, index: at } = found;
    const end = at + word.length;
    if (/^[[\]{}]/.test(word)) return { rows: word === "]" ? rows : [], end };
    AFTER_ROW.lastIndex = end;
    const [after = ""] = AFTER_ROW.exec(text) ?? [];
    const looksLikeRow = word.length === width || after.endsWith(",") || /^#[^\p{Ll}\d-]+$/u.test(word);
    if (word.startsWith("#") && !(after && looksLikeRow && !/["']/.test(word))) {
      IN_BRACKETS.lastIndex = text.indexOf("\n", at) + 1 || text.length;
    } else if (/^["']/.test(word)) width = word.length - 2;
    else if (!/^[&*]\w/.test(word)) {
      rows.push({ row: word, at });
      width = word.length;
    }
  }
  return { rows: [], end: text.length };
}

function belongsUnder(indent: number, line: string): boolean {
  const depth = line.search(/\S/);
  return depth < 0 || depth > indent || (depth === indent && /^[-#]/.test(line.slice(depth)));
}

/**
 * A row beside the key, or one without a dash in a list, would be taken for a comment or joined to its neighbour.
 * It is known by being as wide as another. The first of `rows` is what stands beside the key, in line `keyLine`.
 */
function checkNoneIsLost(rows: readonly string[], isDrawn: boolean, keyLine: number): void {
  const isKept = (row: string, index: number) => (index === 0 ? !row.startsWith("#") : isDrawn || STRUCTURE.test(row));
  const widths = new Set(rows.filter(isKept).map((row) => row.replace(/^- +|["']/g, "").length));
  const lost = rows.findIndex(
    (row, index) => /^(?:[^\s,]+|\S(?: \S)+)$/.test(row) && !isKept(row, index) && widths.has(row.length),
  );
  if (lost >= 0) throw unreadable("pack-yaml-lost-row", { found: excerpt(rows[lost] ?? "") }, keyLine + lost);
}
