import { LIMITS } from "../../engine/limits.ts";
import { byName, checkName, cut, fold, freshNames, UNPRINTABLE } from "../../engine/names.ts";
import { cutIfHuge, tidy } from "../model/spelling.ts";
import type { Pack } from "../pack.ts";

/** What Discord calls pasted text, and what programs call a file that nobody has named. */
const UNNAMED =
  /^(?:message|unknown|untitled|table|(?:book|sheet|zosit|harok|mappe|tabelle|classeur|feuille?) ?\d|unbenannt|sans (?:nom|titre)|bez nazvu|tabulka bez nazvu|feuille de calcul sans titre)(?:$|[ _](?:spreadsheet|table|tabelle)|e[ _]tabelle|[ _]-[ _])/;

export function isUnnamed(fileName: string): boolean {
  return UNNAMED.test(fold(stemOf(fileName)));
}

/**
 * A table's pack is named after its file, and so replaces the pack of an earlier one. Where the name does not tell
 * two files apart, because nobody chose it or its end was cut off, the pack gets a name of its own.
 */
export function tableNameOf(fileName: string, creatures: readonly string[], installed: readonly Pack[]): string {
  const stem = stemOf(fileName);
  const name = cut(stem, LIMITS.nameLength).trimEnd();
  const old = byName(name, installed)?.content.creatures;
  const listed = new Set(creatures.map((creature) => fold(cutIfHuge(creature))));
  const isAnother = isUnnamed(fileName) || (name !== stem && !old?.some(({ name }) => listed.has(fold(name))));
  return old && isAnother ? (freshNames(name, 1, installed)[0] ?? name) : name;
}

function stemOf(fileName: string): string {
  const base = (fileName.split(/[\\/]/).at(-1) ?? "").replace(/\.\w{1,4}$/, "");
  const stem = tidy(base.split(UNPRINTABLE).join(" ")).normalize();
  return checkName(cut(stem, LIMITS.nameLength)) ? "table" : stem;
}
