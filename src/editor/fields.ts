// The editor's forms are made from the schemas that check a pack, so a new field of an entry brings its own box.

import { type FieldsShape, type Shape, shapeAt } from "../content/model/shape.ts";
import type { Path } from "../content/model/tree.ts";
import { describeImmunity, immunitiesOf } from "../engine/effects/immunity.ts";
import type { Described } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import { type Bench, shapeOfList } from "./bench.ts";
import type { FormField, Pickable } from "./draft.ts";

interface Showing {
  readonly without?: readonly string[];
  /** The list whose entries a field names, if it names any. */
  listOf?(field: string): string | undefined;
}

export function fieldsOf(bench: Bench, shape: FieldsShape, { without = [], listOf }: Showing = {}): FormField[] {
  return [...shape.fields].flatMap(([key, inner]): FormField[] => {
    if (without.includes(key)) return [];
    if (inner.kind === "fields") return fieldsOf(bench, inner).map((each) => ({ ...each, path: [key, ...each.path] }));
    const box = key === "immune" ? immunitiesBox(bench) : boxFor(bench, inner, listOf?.(key));
    const usual = shape.defaults[key];
    return box
      ? [{ path: [key], label: labelOf(bench, key), ...(typeof usual === "number" && { usual: `${usual}` }), ...box }]
      : [];
  });
}

function boxFor(bench: Bench, shape: Shape, list: string | undefined): Omit<FormField, "path" | "label"> | undefined {
  switch (shape.kind) {
    case "number":
    case "text":
      return { kind: shape.kind, least: shape.least, most: shape.most };
    case "flag":
      return { kind: shape.takesName ? "text" : "flag" };
    case "word":
      return { kind: "pick", options: shape.lexicon.words.map((id) => ({ id, label: termOf(bench, id) })) };
    case "list": {
      if (shape.item.kind === "fields") return { kind: "effects" };
      const options = list
        ? optionsIn(bench, bench.library[list] ?? [])
        : boxFor(bench, shape.item, undefined)?.options;
      // Free words are typed with commas between them, as in a table's cell.
      return options ? { kind: "list", options, most: shape.most } : { kind: "text" };
    }
    default:
      return undefined;
  }
}

/** The schema of `immune` takes any spelling, so its options come from the game's vocabulary. */
function immunitiesBox({ rules, wording }: Bench): Omit<FormField, "path" | "label"> {
  const labelled = (id: string) => ({ id, label: wording.plain(say("plain", { text: describeImmunity(id) })) });
  return { kind: "list", options: immunitiesOf(rules.vocabulary).map(labelled) };
}

export function optionsIn({ wording }: Bench, entries: readonly Described[]): Pickable[] {
  return entries.map(({ name, icon }) => ({ id: name, label: wording.name(name), icon: icon || undefined }));
}

export function labelOf(bench: Bench, field: string): string {
  return bench.wording.firstKnown(bench.rules.fieldLabels?.[field], `editor-field-${field}`, `field-${field}`) ?? field;
}

function termOf(bench: Bench, word: string): string {
  return bench.wording.firstKnown(`term-${word}`, `choice-${word}`) ?? word;
}

/** The fields of a ground that hold effects. */
export function effectFieldsOf(bench: Bench): string[] {
  return fieldsOf(bench, groundShapeOf(bench)).flatMap(({ kind, path }) => (kind === "effects" ? path : []));
}

export function groundShapeOf(bench: Bench): FieldsShape {
  return fieldsAt(shapeOfList(bench, "maps"), ["legend", 0]);
}

export function fieldsAt(shape: FieldsShape, path: Path): FieldsShape {
  const inner = shapeAt(shape, path);
  if (inner?.kind !== "fields") throw new Error(`There are no fields at ${path}`);
  return inner;
}
