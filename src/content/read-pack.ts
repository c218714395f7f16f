import { parse } from "yaml";
import type { Phrase } from "../engine/phrase.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { ruleSetNamed } from "../rules/index.ts";
import { contentOf, type Pack } from "./pack.ts";

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ReadOptions {
  readonly rules?: string;
  readonly language: string;
  readonly installed: readonly Pack[];
}

export function readPack(file: Upload, _options: ReadOptions): { pack: Pack; notes: Phrase[] } | Refusal {
  try {
    const document = parse(new TextDecoder().decode(file.bytes));
    const rules = ruleSetNamed(document.rules);
    const content = contentOf(rules, (list) => rules.format[list]?.entry.array().parse(document[list] ?? []) ?? []);
    return { pack: { name: document.pack, rules: rules.name, content }, notes: [] };
  } catch (error) {
    return refuse("plain", { text: String(error) });
  }
}
