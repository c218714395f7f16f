import { fold } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { Row } from "../formats/rows.ts";
import type { Shape } from "../model/shape.ts";
import { excerpt } from "../model/spelling.ts";
import { splitList } from "../model/values.ts";

/** A column of a table. One that takes any text, as remarks do, has no shape. */
export interface Column {
  readonly heading: string;
  readonly shape: Shape | undefined;
}

/**
 * A comma that lacks its quotes pushes the rest of `Mend, Curse` or `1,500` into the next column. Any other column
 * refuses what it gets so, but one of remarks would swallow it.
 */
export function noteSpills(body: readonly Row[], columns: readonly Column[], known: readonly string[]): Phrase[] {
  const names = new Set(known.map(fold));
  const continues = (shape: Shape | undefined, cell: string) => {
    if (shape?.kind === "number") return /^\d{3}$/.test(cell);
    if (shape?.kind !== "list") return false;
    const { item } = shape;
    const isItem = (text: string) => ("lexicon" in item ? item.lexicon.meant(text) : names.has(fold(excerpt(text))));
    return cell !== "" && splitList(cell).every(isItem);
  };
  return columns.flatMap(({ heading, shape }, index) => {
    const before = columns[index - 1];
    if (shape || !before) return [];
    const row = body.find(({ cells }) => cells[index - 1] && continues(before.shape, cells[index] ?? ""));
    const args = { found: excerpt(row?.cells[index] ?? ""), heading, before: before.heading };
    return row ? say("pack-note-spill", { row: String(row.line), ...args }) : [];
  });
}
