import * as z from "zod";
import type { FieldLabels } from "../../../engine/combatants/stat-block.ts";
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
import { CONDITION_NAMES } from "../../../engine/effects/conditions.ts";
import {
  effectsSchema,
  onCombatants,
  readEffects,
  type Vocabulary,
  writtenEffectsSchema,
} from "../../../engine/effects/effect-format.ts";
import { changesGround, type Effect } from "../../../engine/effects/effects.ts";
import { ELEMENTS, immuneSchema } from "../../../engine/effects/immunity.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Described } from "../../../engine/names.ts";
import { say } from "../../../engine/phrase.ts";
import { canWindUp } from "../../skirmish/actions/wind-ups.ts";
import { CHARACTER_FIELDS, phaseFormat, referencesToPhases } from "../../skirmish/combatants/phases.ts";
import { encounterFormat, type SkirmishContent } from "../../skirmish/content/encounters.ts";
import { mapFormat } from "../../skirmish/content/maps.ts";
import { elementSchema } from "../../skirmish/model/ground.ts";
import type { StatBlock } from "../../skirmish/model/state.ts";

export interface SealsCreature extends StatBlock {
  readonly react: number;
  readonly actions: number;
  readonly attack: number;
  readonly defence: number;
  readonly move: number;
  readonly blocks: number;
  readonly armour?: "light" | "medium" | "heavy";
  readonly reduction: number;
  readonly concentration: number;
  readonly power: number;
  /** S20, S22: only a specialist has these two. */
  readonly shots?: number;
  readonly reload?: number;
  readonly punchBonus: number;
  readonly wild: boolean;
  readonly league: number;
  readonly traits: readonly "wins-ties"[];
  readonly weapons: readonly string[];
  readonly spells: readonly string[];
  readonly monsters: readonly string[];
}

export const MOST = { actions: 50, attack: 20 } as const;

export interface Weapon extends Described {
  readonly kind: "melee" | "ranged" | "pistol" | "knuckles";
  readonly cost: number;
  readonly damage: number;
  readonly range: number;
  readonly piercing: boolean;
  /** What a hit does besides its damage. */
  readonly effects?: readonly Effect[];
}

export interface Seal extends Described {
  readonly element: string;
  readonly level: number;
  readonly cost: number;
  readonly range: number;
  readonly resist?: number;
  readonly sustained: boolean;
  /** It marks its places when it is cast, and strikes them as the caster's next turn begins. */
  readonly windUp?: boolean;
  readonly effects: readonly Effect[];
}

export type SealsContent = SkirmishContent<SealsCreature> & {
  readonly weapons: readonly Weapon[];
  readonly spells: readonly Seal[];
};

export const VOCABULARY: Vocabulary = {
  kinds: ["damage", "heal", "bonus", "condition", "mark", "immune", "push", "pull", "wall", "slow"],
  stats: ["attack", "defence", "damage", "move", "reduction"],
  conditions: CONDITION_NAMES,
  elements: ELEMENTS,
  hasPacksElements: true,
};

export const creatureSchema: z.ZodType<SealsCreature> = z.strictObject({
  name: nameSchema,
  hero: z.boolean().default(false),
  life: whole(1),
  react: whole(-99).default(0),
  actions: whole(0, MOST.actions).default(2),
  attack: diceCount(MOST.attack).default(1),
  defence: whole(0).default(4),
  move: whole(0, 50).default(4),
  blocks: whole(0).default(0),
  armour: z.enum(["light", "medium", "heavy"]).optional(),
  reduction: whole(0).default(0),
  concentration: whole(0).default(0),
  power: whole(0).default(0),
  potions: whole(0).default(0),
  coins: whole(0, LIMITS.coins).default(0),
  shots: whole(0, 50).optional(),
  reload: whole(0, 50).optional(),
  punchBonus: whole(0).default(0),
  wild: z.boolean().default(false),
  league: whole(0).default(0),
  traits: z.array(z.enum(["wins-ties"])).default([]),
  weapons: names(12),
  spells: names(24),
  monsters: names(24),
  immune: immuneSchema(VOCABULARY),
  ...CHARACTER_FIELDS,
  gear: z.array(nameSchema).max(24).optional(),
  ...GROWTH,
  ...CREATURE_LOOKS,
});

export const FIELD_LABELS: FieldLabels = { spells: "field-seals" };

const weaponSchema = z
  .strictObject({
    name: nameSchema,
    kind: z.enum(["melee", "ranged", "pistol", "knuckles"]).default("melee"),
    cost: whole(0, 50).default(1),
    damage: whole(0).default(0),
    range: whole(1, 50).default(1),
    piercing: z.boolean().default(false),
    effects: effectsSchema(onCombatants(VOCABULARY), 0).optional(),
    ...LOOKS,
  })
  .superRefine(({ effects }, context) => {
    if (effects?.some(({ area }) => area)) flag(context, say("seals-weapon-has-area"), ["effects"]);
  });

const sealSchema = z
  .strictObject({
    name: nameSchema,
    element: elementSchema,
    level: whole(0).default(1),
    cost: whole(0).default(1),
    range: whole(0, 50).default(1),
    resist: whole(0).optional(),
    sustained: z.boolean().default(false),
    windUp: z.boolean().optional(),
    effects: writtenEffectsSchema(VOCABULARY),
    ...LOOKS,
  })
  .superRefine(({ effects, sustained }, context) => {
    if (sustained || !effects.some(({ wall, slow }) => wall || slow)) return;
    flag(context, say("seals-ground-needs-sustained"), ["effects"]);
  })
  .transform((seal) => ({ ...seal, effects: readEffects(seal.effects) }))
  .superRefine((seal, context) => {
    if (seal.windUp && !canWindUp(seal)) flag(context, say("wind-up-needs-harm"), ["windUp"]);
  });

/** S18: ice walls, whirlpools and their like. */
export function shapesGround({ effects }: Seal): boolean {
  return effects.some(changesGround);
}

export const format: PackFormat<SealsContent> = {
  creatures: {
    entry: creatureSchema,
    references: (block) => [
      ...referring("weapons", block.weapons),
      ...referring("spells", block.spells),
      ...referring("monsters", block.monsters, "creatures"),
      ...referencesToPhases(block),
    ],
  },
  weapons: { entry: weaponSchema },
  spells: { entry: sealSchema },
  phases: phaseFormat,
  maps: mapFormat("hexes", VOCABULARY),
  encounters: encounterFormat("essential"),
};
