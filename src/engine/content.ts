import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { byName, checkName, type Described, fold, type Named, UNPRINTABLE } from "./names.ts";
import { type Phrase, say } from "./phrase.ts";
import { type Refusal, refuse } from "./refusal.ts";

type Looks = Omit<Described, "name">;

/** A stat block. Its other fields are the rule set's business. */
export interface Creature extends Described {
  readonly hero?: boolean;
  /** One emoji, or empty. */
  readonly icon: string;
  /** What a saved character carries from fight to fight, in the games that have them. */
  readonly coins?: number;
  readonly potions?: number;
  readonly spells?: readonly string[];
  /** The elements and conditions that do nothing to them. */
  readonly immune?: readonly string[];
  /** The names of what they have bought, whose gains are part of their stats. */
  readonly gear?: readonly string[];
  /** The same for what they have learnt. */
  readonly talents?: readonly string[];
  readonly experience?: number;
}

/** The lists of a pack, or of all the packs that a server can use. */
export type Content = {
  readonly creatures: readonly Creature[];
  readonly [list: string]: readonly Described[];
};

/** A name in one entry that must be the name of another. */
export interface Reference {
  /** Where it stands inside its entry, such as `["spells", 0]`. */
  readonly path: readonly (string | number)[];
  readonly name: string;
  readonly list: string;
}

/** One list of a pack: how an entry reads, and which others it names. */
export interface ListFormat<T> {
  readonly entry: z.ZodType<T>;
  references?(entry: T): Reference[];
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

/** The one emoji that a text is. Keyboards differ over the selector that makes a sign such as ⚔ an emoji. */
export function emojiOf(text: string): string | undefined {
  return [text, `${text}\ufe0f`, text.replace(/\ufe0f$/, "")].find((form) => EMOJI.test(form));
}

const iconSchema: z.ZodString = z
  .string()
  .trim()
  .overwrite((icon) => emojiOf(icon) ?? icon)
  .superRefine((icon, context) => {
    if (icon && !EMOJI.test(icon)) flag(context, say("icon-not-an-emoji"));
  });

const descriptionSchema = z
  .string()
  .trim()
  .normalize()
  .max(LIMITS.descriptionLength)
  .superRefine((description, context) => {
    if (UNPRINTABLE.test(description)) flag(context, say("description-not-a-line"));
  });

/** The fields that every entry may have besides its name. */
export const LOOKS: Record<keyof Looks, z.ZodOptional<z.ZodString>> = {
  icon: iconSchema.optional(),
  description: descriptionSchema.optional(),
};

/** A stat block always has its `icon`, so that the box for editing one shows the field. */
export const CREATURE_LOOKS: Omit<typeof LOOKS, "icon"> & { icon: z.ZodDefault<z.ZodString> } = {
  ...LOOKS,
  icon: iconSchema.default(""),
};

/** The fields in which a hero's stat block notes how they have grown. */
export const GROWTH: { talents: z.ZodOptional<z.ZodArray<z.ZodString>>; experience: z.ZodOptional<z.ZodNumber> } = {
  talents: z.array(nameSchema).max(24).optional(),
  experience: whole(0, LIMITS.experience).optional(),
};

/** Only the looks that an entry has, to be laid over something that is made from it. */
export function looksOf({ icon, description }: Looks): Looks {
  return { ...(icon && { icon }), ...(description && { description }) };
}

export function whole(least: number, most: number = LIMITS.stat): z.ZodNumber {
  return z.int().min(least).max(most);
}

/** Describes a field in which `3d6` means 3. */
export const COUNT_OF_DICE = "A number of six-sided dice";

export function diceCount(most: number): z.ZodNumber {
  return whole(0, most).describe(COUNT_OF_DICE);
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

/** The entries of a library that some references lead to, and all that those name in turn. */
export function withAllNamed(
  format: PackFormat<Content>,
  library: Content,
  references: readonly Reference[],
): Content | Refusal {
  const found = new Map(Object.keys(format).map((list) => [list, new Set<Described>()]));
  const open = [...references];
  for (const { list, name } of open) {
    const entry = byName(name, library[list] ?? []);
    if (!entry) return refuse("content-gone", { name });
    if (found.get(list)?.has(entry)) continue;
    found.get(list)?.add(entry);
    open.push(...(format[list]?.references?.(entry) ?? []));
  }
  return { creatures: [], ...Object.fromEntries([...found].map(([list, entries]) => [list, [...entries]])) };
}

/** Actions never look anything up, since a fight has its own copy of what it uses. */
export const NO_CONTENT: Content = { creatures: [] };
