import { stringify } from "yaml";
import type { Refusal } from "../engine/refusal.ts";
import { PACK_VERSION, type Pack } from "./pack.ts";
import type { Upload } from "./read-pack.ts";

export function packDocument(pack: Pack): Record<string, unknown> {
  const lists = Object.entries(pack.content).filter(([, entries]) => entries.length > 0);
  return { pack: pack.name, version: PACK_VERSION, rules: pack.rules, ...Object.fromEntries(lists) };
}

export function writePack(pack: Pack, format: "yaml" | "json" | "csv"): Upload | Refusal {
  const text = format === "json" ? JSON.stringify(packDocument(pack)) : stringify(packDocument(pack));
  return { name: `pack.${format}`, bytes: new TextEncoder().encode(text) };
}
