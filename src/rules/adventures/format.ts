import { z } from "zod";
import type { Belonging } from "../../engine/adventure.ts";
import type { ListFormat } from "../../engine/content.ts";
import { firstOfEachName, flag, LOOKS, nameSchema, whole } from "../../engine/content.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Described, Named } from "../../engine/names.ts";
import { byName, UNPRINTABLE } from "../../engine/names.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { oneOf, say } from "../../engine/phrase.ts";
import type { Purse } from "../../engine/rulings.ts";
import type { Battle } from "../skirmish/encounters.ts";
import { battleFields, referencesOfBattle } from "../skirmish/encounters.ts";

export interface Adventure extends Described {
  /** It begins with the first. */
  readonly scenes: readonly AdventureScene[];
  /** Whether its fights are fitted to the heroes as they are, which is the default, or as their classes were written. */
  readonly fittedTo?: "party" | "classes";
}

interface Onward {
  readonly next: string;
}

interface Fork {
  readonly won: string;
  readonly lost: string;
}

/** It has exactly one of `KINDS`. */
export interface AdventureScene extends Described {
  readonly story: string;
  /** What each hero gets when the party first comes here. */
  readonly gift?: Partial<Purse>;
  readonly choice?: readonly (Onward & { readonly label: string; readonly icon?: string })[];
  readonly roll?: Fork & { readonly dice: number; readonly need: number };
  readonly fight?: Fork & Battle;
  readonly shop?: Onward & { readonly wares: readonly Ware[] };
  readonly rest?: Onward;
  readonly ending?: true;
}

export interface Ware extends Described, Belonging {
  readonly price: number;
  readonly potions?: number;
}

/** What differs between the games. */
export interface AdventureWords {
  /** The option of `/spawn` that the game does not have. */
  readonly without: "essential" | "initiative";
  readonly gearStats: readonly string[];
}

const KINDS = ["choice", "roll", "fight", "shop", "rest", "ending"] as const;
const WARE_KINDS = ["potions", "spell", "gear"] as const;

export function adventureFormat(words: AdventureWords): ListFormat<Adventure> {
  const scenes = z.array(sceneSchema(words)).min(1).max(LIMITS.scenes);
  return {
    entry: z
      .strictObject({ name: nameSchema, ...LOOKS, fittedTo: z.enum(["party", "classes"]).optional(), scenes })
      .superRefine(checkWays),
    references: ({ scenes }) =>
      scenes.flatMap(({ fight, shop }, index) => [
        ...(fight
          ? referencesOfBattle(fight).map((each) => ({ ...each, path: ["scenes", index, "fight", ...each.path] }))
          : []),
        ...(shop?.wares ?? []).flatMap(({ spell }, ware) =>
          spell ? { path: ["scenes", index, "shop", "wares", ware, "spell"], name: spell, list: "spells" } : [],
        ),
      ]),
  };
}

function sceneSchema({ without, gearStats }: AdventureWords): z.ZodType<AdventureScene> {
  const [onward, fork] = [{ next: nameSchema }, { won: nameSchema, lost: nameSchema }];
  const ware = z
    .strictObject({
      name: nameSchema,
      ...LOOKS,
      price: whole(0, LIMITS.coins),
      potions: whole(1, 9).optional(),
      spell: nameSchema.optional(),
      gear: z.strictObject(Object.fromEntries(gearStats.map((stat) => [stat, whole(1, 10).optional()]))).optional(),
    })
    .superRefine(exactlyOne(WARE_KINDS));
  return z
    .strictObject({
      name: nameSchema,
      icon: LOOKS.icon,
      story: z.string().trim().normalize().min(1).max(LIMITS.storyLength).superRefine(checkStory),
      gift: z
        .strictObject({ coins: whole(0), potions: whole(0, 9) })
        .partial()
        .optional(),
      choice: z
        .array(z.strictObject({ label: nameSchema, icon: LOOKS.icon, ...onward }))
        .min(1)
        .max(5)
        .optional(),
      roll: z.strictObject({ dice: whole(1, 10).default(2), need: whole(1, 60), ...fork }).optional(),
      fight: z.strictObject({ ...battleFields(without), ...fork }).optional(),
      shop: z.strictObject({ wares: z.array(ware).min(1).max(10), ...onward }).optional(),
      rest: z.strictObject(onward).optional(),
      ending: z.literal(true).optional(),
    })
    .superRefine(exactlyOne(KINDS));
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

export function paragraphsOf(story: string): string[] {
  return story.split("\n").flatMap((line) => line.trim() || []);
}

/** The scenes that one leads to, each with where in it that is said. */
export function exitsOf(scene: AdventureScene): { to: string; path: (string | number)[] }[] {
  const onward = (["shop", "rest"] as const).flatMap((kind) =>
    scene[kind] ? { to: scene[kind].next, path: [kind, "next"] } : [],
  );
  const forks = (["roll", "fight"] as const).flatMap((kind) =>
    (["won", "lost"] as const).flatMap((way) => (scene[kind] ? { to: scene[kind][way], path: [kind, way] } : [])),
  );
  return [
    ...(scene.choice ?? []).map(({ next }, index) => ({ to: next, path: ["choice", index, "next"] })),
    ...onward,
    ...forks,
  ];
}

/** Finds what would leave a party stuck, or could never be played. */
function checkWays({ scenes }: Adventure, context: z.RefinementCtx): void {
  const report = (scene: AdventureScene, phrase: Phrase, ...path: (string | number)[]) =>
    flag(context, phrase, ["scenes", scenes.indexOf(scene), ...path]);
  const onward = new Map(scenes.map((scene) => [scene, exitsOf(scene).flatMap(({ to }) => byName(to, scenes) ?? [])]));
  const reachedFrom = (start: AdventureScene) => {
    const reached = new Set([start]);
    for (const scene of reached) for (const next of onward.get(scene) ?? []) reached.add(next);
    return [...reached];
  };
  const missingFrom = (scene: AdventureScene) => exitsOf(scene).filter(({ to }) => !byName(to, scenes));
  const inReach = scenes.slice(0, 1).flatMap(reachedFrom);
  for (const scene of scenes) {
    const { name, choice = [], shop } = scene;
    for (const { to, path } of missingFrom(scene)) report(scene, say("adventure-scene-missing", { name: to }), ...path);
    const twin = repeatsIn(scenes).includes(scene)
      ? scene
      : repeatsIn(shop?.wares ?? choice.map(({ label }) => ({ name: label })))[0];
    if (twin) report(scene, say("adventure-name-twice", { name: twin.name }));
    else if (!inReach.includes(scene)) report(scene, say("adventure-scene-out-of-reach", { name }));
    // A way that is only misspelt has been reported already.
    else if (!reachedFrom(scene).some((each) => each.ending || missingFrom(each).length > 0))
      report(scene, say("adventure-no-ending", { name }));
  }
}

function repeatsIn(named: readonly Named[]): Named[] {
  const firsts = firstOfEachName(named);
  return named.filter((each) => !firsts.includes(each));
}
