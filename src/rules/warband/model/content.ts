import * as z from "zod";
import { CREATURE_LOOKS, type Creature, flag, LOOKS, nameSchema, names, whole } from "../../../engine/content.ts";
import { D6 } from "../../../engine/dice/dice.ts";
import { bonusSchema, effectsSchema, type Vocabulary } from "../../../engine/effects/effect-format.ts";
import type { Bonus, Effect } from "../../../engine/effects/effects.ts";
import { immuneSchema } from "../../../engine/effects/immunity.ts";
import type { Described } from "../../../engine/names.ts";
import { say } from "../../../engine/phrase.ts";
import { parsePlace, type Size } from "../../../geometry/place.ts";

/** W1 */
export const FORMATION: Size = { columns: 5, rows: 3 };
export const MOST_IN_RESERVE = 10;

export const STATS = ["defence", "damage", "speed", "reduction"] as const;
export const MAGIC_CONDITIONS = ["stunned"] as const;
export const WEAPON_KINDS = ["melee", "missile"] as const;

export interface StatBlock extends Creature {
  readonly faction: string;
  readonly value: number;
  readonly life: number;
  readonly speed: number;
  readonly defence: number;
  readonly mana: number;
  readonly traits: readonly "armour-training"[];
  readonly weapons: readonly string[];
  readonly spells: readonly string[];
  readonly powers: readonly string[];
}

export interface Weapon extends Described {
  readonly kind: (typeof WEAPON_KINDS)[number];
  readonly damage: number;
  readonly hands: number;
}

/** What spells and powers have in common. */
export interface Magic extends Described {
  readonly mana: number;
  readonly effects: readonly Effect[];
  /** It can have only its user as its target. */
  readonly self?: boolean;
  /** The life that its user loses as it goes off. */
  readonly backlash?: number;
}

export interface Spell extends Magic {
  readonly incantation: number;
}

/** W13: a passive power has a `bonus`. The others have `effects`, and take the turn unless they are `free`. */
export interface PowerEntry extends Described, Partial<Omit<Magic, keyof Described>> {
  readonly kind?: "turn" | "free" | "passive";
  readonly uses?: number;
  readonly bonus?: Bonus;
}

export interface Band extends Described {
  readonly formation: readonly { readonly character: string; readonly at?: string }[];
  readonly reserve: readonly string[];
}

export const VOCABULARY: Vocabulary = {
  kinds: ["damage", "heal", "bonus", "condition", "mark", "immune"],
  stats: STATS,
  conditions: MAGIC_CONDITIONS,
  elements: [],
};

export const creatureSchema: z.ZodType<StatBlock> = z.strictObject({
  name: nameSchema,
  hero: z.boolean().optional(),
  faction: nameSchema.default("unaligned"),
  value: whole(0).default(1),
  life: whole(1),
  speed: whole(0).default(0),
  defence: whole(0, D6).default(0),
  mana: whole(0).default(0),
  traits: z.array(z.enum(["armour-training"])).default([]),
  weapons: names(2),
  spells: names(12),
  powers: names(12),
  immune: immuneSchema(VOCABULARY),
  ...CREATURE_LOOKS,
});

export const weaponSchema: z.ZodType<Weapon> = z.strictObject({
  name: nameSchema,
  kind: z.enum(WEAPON_KINDS).default("melee"),
  damage: whole(0),
  hands: whole(1, 2).default(1),
  ...LOOKS,
});

export const effects: z.ZodType<Effect[]> = effectsSchema(VOCABULARY);

export const LONGEST_INCANTATION = 20;

export const spellSchema: z.ZodType<Spell> = z.strictObject({
  name: nameSchema,
  mana: whole(0).default(0),
  incantation: whole(0, LONGEST_INCANTATION).default(0),
  effects,
  self: z.boolean().optional(),
  backlash: whole(0).optional(),
  ...LOOKS,
});

export const powerSchema: z.ZodType<PowerEntry> = z
  .strictObject({
    name: nameSchema,
    kind: z.enum(["turn", "free", "passive"]).optional(),
    bonus: bonusSchema(STATS).optional(),
    effects: effects.optional(),
    mana: whole(0).optional(),
    uses: whole(1).optional(),
    self: z.boolean().optional(),
    backlash: whole(0).optional(),
    ...LOOKS,
  })
  .superRefine(({ kind, bonus, effects, mana, uses, self, backlash }, context) => {
    const isPassive = kind ? kind === "passive" : !effects;
    const isUsed = [effects, mana, uses, self, backlash].some((field) => field !== undefined);
    const isSound = isPassive ? bonus && !isUsed : effects && !bonus;
    if (!isSound) flag(context, say("warband-power-unclear"));
  });

const placeSchema = z.string().superRefine((typed, context) => {
  if (parsePlace(typed, FORMATION) === undefined) flag(context, say("warband-no-such-place", { typed }));
});

export const bandSchema: z.ZodType<Band> = z
  .strictObject({
    name: nameSchema,
    formation: z
      .array(z.strictObject({ character: nameSchema, at: placeSchema.optional() }))
      .min(1)
      .max(FORMATION.columns * FORMATION.rows),
    reserve: names(MOST_IN_RESERVE),
    ...LOOKS,
  })
  .superRefine(({ formation }, context) => {
    const places = formation.map(({ at }) => parsePlace(at ?? "", FORMATION));
    for (const [index, place] of places.entries()) {
      if (place === undefined || places.indexOf(place) === index) continue;
      flag(context, say("warband-band-place-shared"), ["formation", index, "at"]);
    }
  });
