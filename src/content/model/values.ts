import { fold } from "../../engine/names.ts";
import { tidy } from "./spelling.ts";
import { NOTHING } from "./vocabulary.ts";

/** `3`, `3.0`, `3,00` or `3.0E+00`. */
const PLAIN_NUMBER = /^[+-]?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;
/** `1 500`, `1,500` or `1.500,00`. */
const GROUPED_NUMBER = /^([+-]?[1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
const LIST_ITEM = / *"((?:[^"]|"")*)" *(?=[,;]|$)|[^,;]+/g;

/** `1.000` is one in English and a thousand in German, and `1,000` the other way round. */
export function isAmbiguousNumber(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2}[.,]000$/.test(text);
}

export function readNumber(typed: string): number | undefined {
  const text = typed.replace(/^[−–]/, "-").replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  if (isAmbiguousNumber(text)) return undefined;
  const digits = GROUPED_NUMBER.exec(text)?.[1]?.replace(/[ ',.]/g, "") ?? text;
  // Adding zero turns -0 into 0.
  return PLAIN_NUMBER.test(digits) ? Number(digits.replace(",", ".")) + 0 : undefined;
}

export function meansNothing(text: string): boolean {
  return text.length < 8 && NOTHING.test(fold(text));
}

/** A list written as one text: a line for each item, or commas between them and quotes around any that has one. */
export function splitList(text: string): string[] {
  if (text.includes("\n")) return text.split("\n").map(tidy).filter(Boolean);
  const inner = /^\[([^[\]]*)\]$/.exec(text)?.[1] ?? text;
  return Array.from(inner.matchAll(LIST_ITEM), ([item]) => unquote(item.trim())).filter(Boolean);
}

/** A creature's field as one text, for a cell or a line. */
export function writeValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!Array.isArray(value)) return String(value ?? "");
  // A digit is quoted so that, in a line of stats, `Life 2` is not taken for the next field.
  return value.map((item) => (/[,;:="“”„‘‚«[\d]/.test(item) || meansNothing(item) ? quote(item) : item)).join(", ");
}

export function quote(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function unquote(text: string): string {
  return /^"((?:[^"]|"")*)"$/.exec(text)?.[1]?.replaceAll('""', '"') ?? text;
}
