import { isDeepStrictEqual } from "node:util";
import { Document, isMap, isScalar, isSeq, visit } from "yaml";
import { writeEffect } from "../engine/effects/effect-format.ts";
import type { WithEffects } from "../engine/effects/effects.ts";
import type { Attachment } from "../engine/game/request.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Named } from "../engine/names.ts";
import { allOf } from "../engine/phrase.ts";
import { Refusal, refuse } from "../engine/refusal.ts";
import { ruleSetNamed } from "../rules/index.ts";
import { writeRows } from "./formats/csv.ts";
import { hasCurlyQuotes } from "./formats/curly-quotes.ts";
import { LOST_LETTER } from "./formats/decode.ts";
import { isTooDense } from "./formats/yaml-syntax.ts";
import { shapeOf } from "./model/shape.ts";
import { writeValue } from "./model/values.ts";
import { PACK_VERSION, type Pack } from "./pack.ts";

type Entry = Record<string, unknown>;

/** The pack with every default filled in, whichever way its file was written. */
export function packDocument(pack: Pack): Record<string, unknown> {
  const lists = Object.entries(pack.content).filter(([, entries]) => entries.length > 0);
  return { ...headOf(pack), ...Object.fromEntries(lists.map(([list, entries]) => [list, entries.map(asWritten)])) };
}

function asWritten(entry: Named & Partial<WithEffects>): Entry {
  return entry.effects ? { ...entry, effects: entry.effects.map(writeEffect) } : { ...entry };
}

/** A file that `readPack` reads back to the same content. */
export function writePack(pack: Pack, format: "yaml" | "json" | "csv"): Attachment | Refusal {
  const text = { yaml: writeYaml, json: writeJson, csv: writeTable }[format](pack);
  if (text instanceof Refusal) return text;
  // A stored name may hold the sign of a lost letter, for which a file is refused. Only JSON can always escape it.
  if (format !== "json" && text.includes(LOST_LETTER)) return refuse("pack-export-only-json");
  const bytes = new TextEncoder().encode(text.replaceAll(LOST_LETTER, "\\ufffd"));
  if (bytes.length > LIMITS.fileBytes || (format === "yaml" && isTooDense(text))) {
    return format === "json" ? refuse("pack-export-too-large") : refuse("pack-export-only-json");
  }
  const stem = pack.name.replace(/[^\p{L}\p{N} _-]+/gu, "-").replace(/^[ -]+|[ -]+$/g, "");
  return { name: `${stem || "pack"}.${format}`, bytes };
}

function headOf({ name, rules, open }: Pack): Entry {
  return { pack: name, version: PACK_VERSION, rules, ...(open && { open }) };
}

/** The lists that hold anything, as a person would write them: without the fields that are at their default. */
function listsOf(pack: Pack): [string, Entry[]][] {
  return Object.entries(ruleSetNamed(pack.rules).format).flatMap(([list, format]): [string, Entry[]][] => {
    const { defaults } = shapeOf(format.entry);
    const entries = (pack.content[list] ?? [])
      .map(asWritten)
      .map((entry) =>
        Object.fromEntries(
          Object.entries(entry).filter(([field, value]) => !isDeepStrictEqual(value, defaults[field])),
        ),
      );
    return entries.length > 0 ? [[list, entries]] : [];
  });
}

function writeYaml(pack: Pack): string {
  const content = { ...headOf(pack), ...Object.fromEntries(listsOf(pack)) };
  const document = new Document(content, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  // Whatever is flat takes one line, except the rows of a map, which are a picture.
  visit(document, {
    Scalar(_, scalar) {
      const text = String(scalar.value);
      if (hasCurlyQuotes(text) && !/^\S.*\n/.test(text)) scalar.type = "QUOTE_DOUBLE";
    },
    Map(_, map, ancestors) {
      map.flow = ancestors.length > 1 && isFlat(map);
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

function isFlat(node: unknown): boolean {
  if (isSeq(node)) return node.items.every((item) => isScalar(item) && isFlat(item));
  if (isMap(node)) return !node.has("rows") && node.items.every(({ value }) => isFlat(value));
  return isScalar(node) && !String(node.value).includes("\n");
}

/** One entry a line. */
function writeJson(pack: Pack): string {
  const head = Object.entries(headOf(pack)).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  const lists = listsOf(pack).map(
    ([list, entries]) => `  "${list}": [\n${entries.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`,
  );
  return `{\n${[...head, ...lists].join(",\n")}\n}\n`;
}

function writeTable(pack: Pack): string | Refusal {
  const others = listsOf(pack).flatMap(([list]) => (list === "creatures" ? [] : list));
  if (others.length > 0) return refuse("pack-export-not-a-table", { lists: allOf(others) });
  if (pack.content.creatures.length === 0) return refuse("pack-export-only-json");
  const fields = shapeOf(ruleSetNamed(pack.rules).format.creatures.entry).lexicon.words;
  const cellOf = (value: unknown) => (typeof value === "number" ? value : writeValue(value));
  const rows = pack.content.creatures.map((creature) => fields.map((field) => cellOf(Reflect.get(creature, field))));
  return writeRows([fields, ...rows]);
}
