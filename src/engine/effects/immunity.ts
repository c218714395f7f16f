import { distance } from "fastest-levenshtein";
import * as z from "zod";
import { flag, nameSchema } from "../content.ts";
import { fold } from "../names.ts";
import { type Arg, oneOf, say } from "../phrase.ts";
import { CONDITIONS, type Condition } from "./conditions.ts";
import { MEANINGS } from "./effect-words.ts";

export const ELEMENTS = ["fire", "water", "earth", "air"] as const;

/** Each has a message `immunity-…`, which is a noun. */
const AILMENTS = ["stunned", "burning", "frozen", "soaked", "poisoned"] as const;

/** The elements and conditions that have a name in every language. */
const NAMED = [...ELEMENTS, ...AILMENTS];

/** A game's conditions and elements. */
export interface Afflictions {
  readonly conditions: readonly Condition[];
  readonly elements: readonly string[];
  /** Its packs can bring further elements. */
  readonly hasPacksElements?: true;
}

/** What somebody can be immune to in a game, besides a pack's own elements. */
export function immunitiesOf({ elements, conditions }: Afflictions): string[] {
  return [...elements, ...conditions.filter((condition) => CONDITIONS[condition].harmful)];
}

/** The one spelling of an element or condition, so that `Feuer` is `fire`, and `poison` is `poisoned`. */
export function usualNameOf(typed: string): string {
  const name = fold(typed);
  return NAMED.find((known) => known === MEANINGS.get(name)) ?? name;
}

export function isPacksOwn(name: string): boolean {
  return !NAMED.some((known) => known === name);
}

export function immunitySchema(vocabulary: Afflictions): z.ZodString {
  return oneAmong(immunitiesOf(vocabulary), vocabulary);
}

export function damageElementSchema(vocabulary: Afflictions): z.ZodString {
  return oneAmong(vocabulary.elements, vocabulary);
}

/** A stat block's `immune`. */
export function immuneSchema(vocabulary: Afflictions): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return z.array(immunitySchema(vocabulary)).max(12).optional();
}

/** Where packs bring elements of their own, any other name is one of those, unless it looks like a misspelt condition. */
function oneAmong(known: readonly string[], { conditions, hasPacksElements }: Afflictions): z.ZodString {
  return nameSchema.overwrite(usualNameOf).superRefine((typed, context) => {
    const isElement = hasPacksElements && conditions.every((condition) => distance(condition, typed) > 1);
    if (isElement || known.includes(typed)) return;
    flag(context, known.length > 0 ? say("immunity-unknown", { typed, known: oneOf(known) }) : say("no-elements"));
  });
}

/** A pack's own elements keep their names. */
export function describeElement(element: string): Arg {
  const known = ELEMENTS.find((each) => each === element);
  return known ? say(`seals-element-${known}`) : element;
}

export function describeImmunity(name: string): Arg {
  const ailment = AILMENTS.find((each) => each === name);
  return ailment ? say(`immunity-${ailment}`) : describeElement(name);
}
