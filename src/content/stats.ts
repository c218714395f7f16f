import { parse } from "yaml";
import type { Content, Creature } from "../engine/content.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import type { RuleSet } from "../engine/rule-set.ts";

export function readStats(
  text: string,
  base: Creature | { name: string; hero?: boolean },
  rules: RuleSet,
  _library: Content,
): Creature | Refusal {
  const read = rules.format.creatures.entry.safeParse({ ...base, ...parse(text) });
  return read.success ? read.data : refuse("plain", { text: read.error.message });
}

export function writeStats({ hero: _, ...creature }: Creature): string {
  return Object.entries(creature)
    .map(([field, value]) => `${field}: ${JSON.stringify(value)}`)
    .join("\n");
}
