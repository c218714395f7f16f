import * as z from "zod";
import {
  CREATURE_LOOKS,
  diceCount,
  flag,
  GROWTH,
  LOOKS,
  nameSchema,
  names,
  type PackFormat,
  referring,
  whole,
} from "../../../engine/content.ts";
import { effectsSchema, type Vocabulary } from "../../../engine/effects/effect-format.ts";
import type { Effect } from "../../../engine/effects/effects.ts";
import { ELEMENTS, immuneSchema } from "../../../engine/effects/immunity.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Described } from "../../../engine/names.ts";
import { say } from "../../../engine/phrase.ts";
import { canWindUp } from "../../skirmish/actions/wind-ups.ts";
import { CHARACTER_FIELDS, phaseFormat, referencesToPhases } from "../../skirmish/combatants/phases.ts";
import { encounterFormat, type SkirmishContent } from "../../skirmish/content/encounters.ts";
import { mapFormat } from "../../skirmish/content/maps.ts";
import type { StatBlock } from "../../skirmish/model/state.ts";

export interface QuestCreature extends StatBlock {
  readonly attack: number;
  readonly defence: number;
  readonly move: number;
  readonly range: number;
  readonly traits: readonly "fury"[];
  readonly essential: boolean;
  readonly spells: readonly string[];
}

export interface Spell extends Described {
  /** Q4: a spell has so many uses a fight. Without a number it is a special ability, usable every turn. */
  readonly uses?: number;
  readonly range: number;
  /** It marks its places when it is cast, and takes the caster's next turn to strike them. */
  readonly windUp?: boolean;
  readonly effects: readonly Effect[];
}

export type QuestContent = SkirmishContent<QuestCreature> & { readonly spells: readonly Spell[] };

export const MOST_DICE = 20;

export const VOCABULARY: Vocabulary = {
  kinds: ["damage", "heal", "bonus", "condition", "mark", "immune", "push", "pull"],
  stats: ["attack", "defence", "move"],
  conditions: ["stunned", "invisible", "poisoned"],
  elements: ELEMENTS,
};

export const creatureSchema: z.ZodType<QuestCreature> = z.strictObject({
  name: nameSchema,
  hero: z.boolean().default(false),
  life: whole(1),
  attack: diceCount(MOST_DICE),
  defence: diceCount(MOST_DICE),
  move: whole(0, 50),
  range: whole(1, 50).default(1),
  potions: whole(0).default(0),
  coins: whole(0, LIMITS.coins).default(0),
  traits: z.array(z.enum(["fury"])).default([]),
  essential: z.boolean().default(false),
  spells: names(24),
  immune: immuneSchema(VOCABULARY),
  ...CHARACTER_FIELDS,
  gear: z.array(nameSchema).max(24).optional(),
  ...GROWTH,
  ...CREATURE_LOOKS,
});

const spellSchema = z
  .strictObject({
    name: nameSchema,
    uses: whole(1).optional(),
    range: whole(0, 50).default(1),
    windUp: z.boolean().optional(),
    effects: effectsSchema(VOCABULARY),
    ...LOOKS,
  })
  .superRefine((spell, context) => {
    if (spell.windUp && !canWindUp(spell)) flag(context, say("wind-up-needs-harm"), ["windUp"]);
  });

export const format: PackFormat<QuestContent> = {
  creatures: {
    entry: creatureSchema,
    references: (block) => [...referring("spells", block.spells), ...referencesToPhases(block)],
  },
  spells: { entry: spellSchema },
  phases: phaseFormat,
  maps: mapFormat("squares", VOCABULARY),
  encounters: encounterFormat("initiative"),
};
