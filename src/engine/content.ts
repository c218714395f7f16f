import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { byName, checkName, fold, type Named } from "./names.ts";
import type { Phrase } from "./phrase.ts";
import { say } from "./phrase.ts";
import { type Refusal, refuse } from "./refusal.ts";

/** A stat block. Its other fields are the rule set's business. */
export interface Creature extends Named {
  readonly hero?: boolean;
  /** One emoji, or empty. */
  readonly icon: string;
  /** What a saved character carries from fight to fight, in the games that have them. */
  readonly coins?: number;
  readonly potions?: number;
}

/** The lists of a pack, or of all the packs that a server can use. */
export type Content = {
  readonly creatures: readonly Creature[];
  readonly [list: string]: readonly Named[];
};

/** A name in one entry that must be the name of another. */
export interface Reference {
  /** Where it stands inside its entry, such as `["spells", 0]`. */
  readonly path: readonly (string | number)[];
  readonly name: string;
  readonly list: string;
}

/** One list of a pack: how an entry reads, and which others it names. */
export interface ListFormat<Entry> {
  readonly entry: z.ZodType<Entry>;
  references?(entry: Entry): Reference[];
}

export type PackFormat<C extends Content> = { readonly [List in keyof C]: ListFormat<C[List][number]> };

/** Reports a problem that a schema's types cannot express, in words that can be translated. */
export function flag(context: z.RefinementCtx, phrase: Phrase, path: (string | number)[] = []): void {
  context.addIssue({ code: "custom", message: phrase.key, params: { phrase }, path });
}

export const nameSchema: z.ZodString = z
  .string()
  .trim()
  .normalize()
  .superRefine((name, context) => {
    for (const phrase of checkName(name)?.phrases ?? []) flag(context, phrase);
  });

// biome-ignore lint/complexity/useRegexLiterals: the compiler takes the flag v in a literal only from ES2024.
const EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

/** Some keyboards leave out the selector that makes a sign such as ⚔ an emoji. */
export const iconSchema: z.ZodDefault<z.ZodString> = z
  .string()
  .trim()
  .superRefine((icon, context) => {
    if (icon && !EMOJI.test(icon) && !EMOJI.test(`${icon}\ufe0f`)) flag(context, say("icon-not-an-emoji"));
  })
  .default("");

export function whole(least: number, most: number = LIMITS.stat): z.ZodNumber {
  return z.int().min(least).max(most);
}

export function names(most: number): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return z.array(nameSchema).max(most).default([]);
}

/** The references of a field that lists names. */
export function referring(field: string, listed: readonly string[], list: string = field): Reference[] {
  return listed.map((name, index) => ({ path: [field, index], name, list }));
}

/** Looks up what an entry refers to. It can be gone, if it was in another pack that has since been removed. */
export function resolve<T extends Named>(listed: readonly string[], entries: readonly T[]): T[] | Refusal {
  const found: T[] = [];
  for (const name of listed) {
    const entry = byName(name, entries);
    if (!entry) return refuse("content-gone", { name });
    found.push(entry);
  }
  return found;
}

export function firstOfEachName<T extends Named>(entries: readonly T[]): T[] {
  const firsts = new Map<string, T>();
  for (const entry of entries) {
    const name = fold(entry.name);
    if (!firsts.has(name)) firsts.set(name, entry);
  }
  return [...firsts.values()];
}
