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

/**
 * YAML takes a map's walls for the start of comments. This puts them out of its reach, and keeps each line where it
 * is: rows that are simply drawn become a block of text, and walls after a dash get quotes.
 */
export function withGuardedRows(text: string): string {
  const lines = text.split("\n");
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
  const lost = rows.findIndex((row, index) => /^[^\s,]+$/.test(row) && !isKept(row, index) && widths.has(row.length));
  if (lost >= 0) throw unreadable("pack-yaml-lost-row", { found: excerpt(rows[lost] ?? "") }, keyLine + lost);
}
