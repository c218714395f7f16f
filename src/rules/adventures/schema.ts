// How an adventure is written in a pack.

import * as z from "zod";
import { flag, type ListFormat, LOOKS, nameSchema, type Reference, referring, whole } from "../../engine/content.ts";
import { ARMOURS, type Belonging, referencesOf } from "../../engine/game/adventure.ts";
import { LIMITS } from "../../engine/limits.ts";
import { UNPRINTABLE } from "../../engine/names.ts";
import { oneOf, say } from "../../engine/phrase.ts";
import { battleFields, referencesOfBattle, spawningSchema } from "../skirmish/content/encounters.ts";
import { checkNames, checkWays } from "./checks.ts";
import {
  type Adventure,
  type AdventureScene,
  type AdventureWords,
  paragraphsOf,
  type SceneFight,
  type Ware,
} from "./format.ts";

const KINDS = ["choice", "roll", "fight", "shop", "rest", "ending"] as const;

const ONWARD = { next: nameSchema };
const FORK = { won: nameSchema, lost: nameSchema };
const someNames = z.array(nameSchema).min(1).max(8).optional();
const RECOLLECTION = { flags: someNames, things: someNames, without: someNames };
const storySchema = z.string().trim().normalize().min(1).max(LIMITS.storyLength).superRefine(checkStory);

/** A game that `hasWeapons` lists them, and has armour too. */
export function adventureFormat(words: AdventureWords, hasWeapons: boolean): ListFormat<Adventure> {
  const scenes = z.array(sceneSchema(words, hasWeapons)).min(1).max(LIMITS.scenes);
  return {
    entry: z
      .strictObject({ name: nameSchema, ...LOOKS, fittedTo: z.enum(["party", "classes"]).optional(), scenes })
      .superRefine(checkWays)
      .superRefine(checkNames),
    references: ({ scenes }) => scenes.flatMap((scene, index) => within(["scenes", index], referencesOfScene(scene))),
  };
}

function referencesOfScene({ fight, shop, choice = [] }: AdventureScene): Reference[] {
  const { encounter, map, enemies = [] } = fight ?? {};
  return [
    ...(encounter === undefined ? [] : [{ path: ["fight", "encounter"], name: encounter, list: "encounters" }]),
    ...(map === undefined ? [] : within(["fight"], referencesOfBattle({ map, enemies }))),
    ...(shop?.wares ?? []).flatMap((ware, index) => within(["shop", "wares", index], referencesOf(ware))),
    ...choice.flatMap(({ needs }, index) =>
      within(["choice", index, "needs"], referring("classes", needs?.classes ?? [], "creatures")),
    ),
  ];
}

function within(path: Reference["path"], references: readonly Reference[]): Reference[] {
  return references.map((each) => ({ ...each, path: [...path, ...each.path] }));
}

function sceneSchema(words: AdventureWords, hasWeapons: boolean): z.ZodType<AdventureScene> {
  const needs = z.strictObject({ ...RECOLLECTION, classes: someNames, coins: whole(1, LIMITS.coins).optional() });
  const risk = z.enum(["low", "high"]).optional();
  const way = z.strictObject({ label: nameSchema, icon: LOOKS.icon, needs: needs.optional(), risk, ...ONWARD });
  const aside = z.strictObject({ needs: z.strictObject(RECOLLECTION), story: storySchema });
  const roll = { dice: whole(1, 10).default(2), add: z.enum(words.gearStats).optional(), need: whole(1, 60), ...FORK };
  const wares = z.array(wareSchema(words, hasWeapons)).min(1).max(10);
  return z
    .strictObject({
      name: nameSchema,
      icon: LOOKS.icon,
      story: storySchema,
      asides: z.array(aside).max(LIMITS.asides).superRefine(checkAsides).optional(),
      gift: z
        .strictObject({ coins: whole(0), potions: whole(0, 9), things: someNames })
        .partial()
        .optional(),
      sets: someNames,
      clears: someNames,
      hurt: whole(1).optional(),
      choice: z.array(way).min(1).max(5).optional(),
      roll: z.strictObject(roll).optional(),
      fight: fightSchema(words).optional(),
      shop: z.strictObject({ wares, ...ONWARD }).optional(),
      rest: z.strictObject(ONWARD).optional(),
      ending: z.literal(true).optional(),
      victory: z.boolean().optional(),
    })
    .superRefine(exactlyOne(KINDS))
    .superRefine(({ ending, victory }, context) => {
      if (victory !== undefined && !ending) flag(context, say("adventure-victory-early"), ["victory"]);
    });
}

/** What a ware or a talent adds to a hero's stats. */
export function gearSchema({ gearStats }: AdventureWords): z.ZodType<Belonging["gear"]> {
  return z.strictObject(Object.fromEntries(gearStats.map((stat) => [stat, whole(1, 10).optional()]))).optional();
}

export function wareSchema(words: AdventureWords, hasWeapons: boolean, more: z.ZodRawShape = {}): z.ZodType<Ware> {
  const kinds = {
    potions: whole(1, 9).optional(),
    spell: nameSchema.optional(),
    gear: gearSchema(words),
    ...(hasWeapons && { weapon: nameSchema.optional(), armour: z.enum(ARMOURS).optional() }),
  };
  return z
    .strictObject({ name: nameSchema, ...LOOKS, price: whole(0, LIMITS.coins), ...kinds, ...more })
    .superRefine(exactlyOne(Object.keys(kinds))) as z.ZodType<Ware>;
}

function fightSchema({ without }: AdventureWords): z.ZodType<SceneFight> {
  const { map, goal } = battleFields(without);
  const enemy = spawningSchema(without).extend({ needs: z.strictObject(RECOLLECTION).optional() });
  const enemies = z.array(enemy).min(1).max(LIMITS.combatants);
  const manner = {
    surprise: z.boolean().optional(),
    asWritten: z.boolean().optional(),
    harder: whole(-5, 2 * LIMITS.depth).optional(),
  };
  const battle = { encounter: nameSchema.optional(), map: map.optional(), enemies: enemies.optional(), goal };
  return (z.strictObject({ ...battle, ...manner, ...FORK }) as z.ZodType<SceneFight>).superRefine(checkFight);
}

function checkFight({ encounter, map, enemies, goal }: SceneFight, context: z.RefinementCtx): void {
  if (encounter === undefined ? !map || !enemies : map || enemies || goal) flag(context, say("adventure-fight-source"));
  if ((enemies ?? []).filter(({ needs }) => needs).length > LIMITS.enemiesWithNeeds) {
    flag(context, say("adventure-too-many-needs", { most: LIMITS.enemiesWithNeeds }), ["enemies"]);
  }
}

/** A scene is one message, with all of its asides. */
function checkAsides(asides: readonly { story: string }[], context: z.RefinementCtx): void {
  if (asides.reduce((sum, { story }) => sum + story.length, 0) > LIMITS.storyLength) {
    flag(context, say("adventure-asides-long", { most: LIMITS.storyLength }));
  }
}

function exactlyOne<Field extends string>(fields: readonly Field[]) {
  return (entry: Partial<Record<Field, unknown>>, context: z.RefinementCtx): void => {
    if (fields.filter((field) => entry[field] !== undefined).length !== 1)
      flag(context, say("adventure-one-kind", { kinds: oneOf(fields) }));
  };
}

function checkStory(story: string, context: z.RefinementCtx): void {
  const lines = paragraphsOf(story);
  if (lines.length > LIMITS.storyLines || lines.some((line) => UNPRINTABLE.test(line))) {
    flag(context, say("adventure-story-lines", { most: LIMITS.storyLines }));
  }
}
