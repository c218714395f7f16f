import { emojiOf } from "../../engine/content.ts";
import { cut } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { withPlainListQuotes } from "../formats/curly-quotes.ts";
import type { FieldsShape, Shape } from "../model/shape.ts";
import { cutIfHuge, tidy } from "../model/spelling.ts";
import type { Field, Fields, Leaf, Path, Tree } from "../model/tree.ts";
import { meansNothing, readNumber, splitList } from "../model/values.ts";
import { allowed } from "./explain.ts";
import { matchFields } from "./fields.ts";
import type { Report } from "./problems.ts";

/** More symbols than a map has use for. */
const LONGEST_LEGEND = 700;
/** `3d6`, `3k6`, `3W` or `3 dice`. */
const DICE = /^(\d+) ?(?:[dkwк]6?|x ?[dkw]6|dic?e|kock[ay]|kociek|würfel|dés?|🎲)$/iu;

/**
 * One entry as its writer meant it, ready for its schema: fields have their proper names, and text has become
 * the number, word or list that is wanted. What cannot be read so stays as it is, for the schema to refuse.
 */
export class Draft {
  readonly value: unknown;
  private readonly lines = new Map<string, number>();

  constructor(
    tree: Tree,
    shape: FieldsShape,
    private readonly report: Report,
  ) {
    this.value = this.read(tree, shape, []);
  }

  /** The line of a value, or of the nearest thing around it if it is missing. */
  lineOf(path: Path): number | undefined {
    return this.lines.get(path.join("/")) ?? (path.length > 0 ? this.lineOf(path.slice(0, -1)) : undefined);
  }

  private read(tree: Tree, shape: Shape, path: Path): unknown {
    this.lines.set(path.join("/"), tree.line);
    if ("text" in tree) return this.leaf(tree, shape, path);
    if (shape.kind === "list") return this.list("items" in tree ? tree.items : [tree], shape, path);
    if ("items" in tree) return [];
    if (shape.kind === "legend") return this.legend(tree.fields, shape.item, path);
    return shape.kind === "fields" ? this.fields(tree, shape, path) : {};
  }

  private leaf({ line, text: raw }: Leaf, shape: Shape, path: Path): unknown {
    const text = tidy(raw);
    // A text that is too long is cut to one that still is.
    if (shape.kind === "text") return (shape.most ? cut(text, shape.most * 2) : cutIfHuge(text)) || undefined;
    const word = "lexicon" in shape && shape.kind !== "fields" ? shape.lexicon.meant(text) : undefined;
    if (word) return shape.kind === "flag" ? word === "yes" : word;
    if (meansNothing(text)) return undefined;
    if (shape.kind === "number") return readNumber(shape.countsDice ? text.replace(DICE, "$1") : text) ?? text;
    if (shape.kind !== "list") return text;
    const items = splitList(withPlainListQuotes(text)).map((item) => ({ line, text: item }));
    return this.list(items, shape, path);
  }

  private list(items: readonly Tree[], shape: Shape & { kind: "list" }, path: Path): unknown[] {
    if (items.length > shape.most) {
      const args = { count: items.length, allowed: allowed(shape) };
      this.report(this.lineOf(path), path, () => say("pack-long-list", args));
    }
    return items.slice(0, shape.most).map((item, index) => this.read(item, shape.item, [...path, index]));
  }

  private fields({ fields }: Fields, shape: FieldsShape, path: Path): Record<string, unknown> {
    const read: Record<string, unknown> = {};
    for (const [name, { value, isAlone }] of matchFields(fields, shape.lexicon, path, this.report)) {
      const wanted = shape.fields.get(name);
      const isTurnedOn = isAlone && wanted?.kind === "flag";
      if (isAlone && !isTurnedOn) this.report(value.line, [...path, name], () => say("pack-field-alone"));
      const meant = wanted && this.read(isTurnedOn ? { ...value, text: "yes" } : value, wanted, [...path, name]);
      if (meant !== undefined) read[name] = meant;
    }
    return read;
  }

  private legend(fields: readonly Field[], item: Shape, path: Path): Record<string, unknown> {
    if (fields.length > LONGEST_LEGEND) {
      this.report(this.lineOf(path), path, () => say("pack-long-legend", { most: LONGEST_LEGEND }));
    }
    const read = new Map<string, unknown>();
    const ownFirst = fields.toSorted((a, b) => Number(a.inherited ?? false) - Number(b.inherited ?? false));
    for (const { key, line, value, inherited } of ownFirst.slice(0, LONGEST_LEGEND)) {
      if (!isSymbol(key)) this.report(line, [...path, key], () => say("pack-bad-symbol"));
      else if (!read.has(key)) read.set(key, this.read(asGround(value), item, [...path, key]) ?? {});
      else if (!inherited) this.report(line, [...path, key], () => say("pack-repeated-field"));
    }
    // Sorted, so that the order in the file makes no difference to the pack.
    return Object.fromEntries([...read].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}

function isSymbol(key: string): boolean {
  return key.length === 1 ? key.trim() !== "" : emojiOf(key) !== undefined;
}

/** Nobody names just one field of a legend's symbol to leave it off, so `wall` and `wall:` are both a wall. */
function asGround(tree: Tree): Tree {
  const { line } = tree;
  const alone = (key: string): Field => ({ line, key, value: { line, text: "" }, isAlone: true });
  if ("text" in tree) return meansNothing(tree.text) ? tree : { line, fields: splitList(tree.text).map(alone) };
  const [only, another] = "fields" in tree ? tree.fields : [];
  const isBlank = only && !another && "text" in only.value && only.value.text === "";
  return isBlank ? { line, fields: [alone(only.key)] } : tree;
}

export function valueAt(value: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return value;
  return typeof value === "object" && value !== null ? valueAt(Reflect.get(value, step), rest) : undefined;
}
