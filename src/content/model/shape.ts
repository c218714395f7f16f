import * as z from "zod";
import { COUNT_OF_DICE } from "../../engine/content.ts";
import { Lexicon, YES_OR_NO } from "./spelling.ts";
import type { Path } from "./tree.ts";

/** What a schema wants in one place: enough to read text as that, and to say what is allowed there. */
export type Shape =
  | { readonly kind: "text"; readonly least?: number; readonly most?: number }
  | { readonly kind: "number"; readonly least?: number; readonly most?: number; readonly countsDice: boolean }
  | { readonly kind: "flag"; readonly lexicon: Lexicon; readonly only?: boolean; readonly takesName?: boolean }
  | { readonly kind: "word"; readonly lexicon: Lexicon }
  | { readonly kind: "list"; readonly item: Shape; readonly least: number; readonly most: number }
  | { readonly kind: "legend"; readonly item: Shape }
  | FieldsShape;

export interface FieldsShape {
  readonly kind: "fields";
  readonly lexicon: Lexicon;
  readonly fields: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
  readonly defaults: Readonly<Record<string, unknown>>;
}

type Schema = z.core.JSONSchema.JSONSchema;

/** For a list whose schema sets no bound, such as traits. */
const LONGEST_LIST = 100;

const shapes = new WeakMap<z.ZodType, FieldsShape>();

/** The shape of a list's entries. It comes by way of JSON Schema, the one public account that zod gives of a schema. */
export function shapeOf(entry: z.ZodType): FieldsShape {
  const shape = shapes.get(entry) ?? fieldsOf(alternativesOf(z.toJSONSchema(entry, { io: "input" })));
  shapes.set(entry, shape);
  return shape;
}

export function shapeAt(shape: Shape | undefined, [step, ...rest]: Path): Shape | undefined {
  if (!shape || step === undefined) return shape;
  if (shape.kind === "fields") return shapeAt(shape.fields.get(String(step)), rest);
  return "item" in shape ? shapeAt(shape.item, rest) : undefined;
}

function alternativesOf(schema: unknown): Schema[] {
  if (typeof schema !== "object" || schema === null) return [];
  const { anyOf, oneOf, type }: Schema = schema as Schema;
  if (Array.isArray(type)) return type.map((one) => ({ ...schema, type: one }));
  return (anyOf ?? oneOf)?.flatMap(alternativesOf) ?? [schema as Schema];
}

/** A union is read as one shape that takes whatever any of its alternatives does. */
function merged(alternatives: readonly Schema[]): Shape {
  const [first = {}] = alternatives;
  if (first.properties) return fieldsOf(alternatives);
  switch (first.type) {
    case "object":
      return { kind: "legend", item: merged(alternativesOf(first.additionalProperties)) };
    case "array": {
      const item = merged(alternatives.flatMap(({ items }) => alternativesOf(items)));
      return { kind: "list", item, least: first.minItems ?? 0, most: first.maxItems ?? LONGEST_LIST };
    }
    case "boolean":
      return {
        kind: "flag",
        lexicon: YES_OR_NO,
        only: first.const === true,
        takesName: alternatives.some(({ type }) => type === "string"),
      };
    case "integer":
    case "number":
      return {
        kind: "number",
        least: first.minimum,
        most: first.maximum,
        countsDice: first.description === COUNT_OF_DICE,
      };
  }
  const words = alternatives.flatMap((each) => each.enum ?? each.const ?? []).map(String);
  if (words.length > 0) return { kind: "word", lexicon: new Lexicon([...new Set(words)]) };
  return { kind: "text", least: first.minLength, most: first.maxLength };
}

function fieldsOf(alternatives: readonly Schema[]): FieldsShape {
  const names = [...new Set(alternatives.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const schemasOf = (name: string) => alternatives.flatMap(({ properties }) => alternativesOf(properties?.[name]));
  const defaultOf = (name: string) => {
    const [first, ...others] = schemasOf(name).map((schema) => schema.default);
    return others.every((other) => JSON.stringify(other) === JSON.stringify(first)) ? first : undefined;
  };
  return {
    kind: "fields",
    lexicon: new Lexicon(names),
    fields: new Map(names.map((name) => [name, merged(schemasOf(name))])),
    required: names.filter((name) => alternatives.every(({ required }) => required?.includes(name))),
    defaults: Object.fromEntries(names.map((name) => [name, defaultOf(name)])),
  };
}
