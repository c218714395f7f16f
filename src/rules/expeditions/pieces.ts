// What expeditions are put together from, and how each piece is written in a pack.

import * as z from "zod";
import { flag, type ListFormat, LOOKS, nameSchema, type Reference, whole } from "../../engine/content.ts";
import { referencesOf } from "../../engine/game/adventure.ts";
import { THEMES, type Theme } from "../../engine/game/scene.ts";
import { LIMITS } from "../../engine/limits.ts";
import { type Described, UNPRINTABLE } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import type { AdventureWords, Ware } from "../adventures/format.ts";
import { wareSchema } from "../adventures/schema.ts";
import { CHARACTER_FIELDS } from "../skirmish/combatants/phases.ts";
import type { Battle } from "../skirmish/content/encounters.ts";

/** A scene's title, and one line of it. Lines of several pieces make up a scene, so each is whole sentences. */
interface Passage extends Described {
  readonly story: string;
}

/** Why the party sets out, who is behind it, and how it ends. */
export interface Premise extends Passage {
  /** What the party finds after its first fight. */
  readonly clue: string;
  /** What it hears from home in its camp. */
  readonly news?: string;
  readonly boss: string;
  readonly followers: string;
  readonly lair: Passage & { readonly theme: Theme };
  readonly won: Passage;
  readonly lost: Passage;
}

const LAYOUTS = ["scattered", "pillars", "pools", "stream", "chasm", "rooms", "dungeon"] as const;

/** Where a fight is. */
export interface Venue extends Passage {
  readonly theme: Theme;
  readonly layout: (typeof LAYOUTS)[number];
}

/** Whom a fight is against. Its name is the title of the scene after a loss. */
export interface Gang extends Passage {
  readonly enemies: Battle["enemies"];
  readonly lost: string;
}

export const GOALS = ["rout", "reach", "hold", "protect"] as const;

/** What a fight is for. Its name is the title of the scene after a win. */
export interface Task extends Passage {
  readonly goal: (typeof GOALS)[number];
  /** The creature who is to be protected. */
  readonly ward?: string;
  readonly won: string;
  readonly lost?: string;
}

/** Something small by the way, which two dice decide. */
export interface Incident extends Passage {
  readonly need: number;
  readonly hurts?: boolean;
  readonly won: Passage;
  readonly lost: Passage;
}

export interface Stop extends Passage {
  readonly kind: "shop" | "camp";
}

/** Somebody before the lair who can be paid to make the last fight easier. */
export interface Gate extends Passage {
  readonly paid: Passage;
}

export interface Pieces {
  readonly premises: readonly Premise[];
  readonly places: readonly Venue[];
  readonly gangs: readonly Gang[];
  readonly tasks: readonly Task[];
  readonly events: readonly Incident[];
  readonly stops: readonly Stop[];
  readonly gates: readonly Gate[];
  /** Each is sold from its `depth` on. */
  readonly wares: readonly (Ware & { readonly depth?: number })[];
}

const line = z
  .string()
  .trim()
  .normalize()
  .min(1)
  .max(LIMITS.pieceLength)
  .superRefine((text, context) => {
    if (UNPRINTABLE.test(text)) flag(context, say("piece-not-a-line"));
  });
const PASSAGE = { name: nameSchema, story: line };
const PIECE = { name: nameSchema, icon: LOOKS.icon, story: line };
const OUTCOMES = { won: z.strictObject(PASSAGE), lost: z.strictObject(PASSAGE) };

export function pieceFormats(
  words: AdventureWords,
  hasWeapons: boolean,
): { [List in keyof Pieces]: ListFormat<Pieces[List][number]> } {
  const theme = z.enum(THEMES);
  const enemy = z.strictObject({ enemy: nameSchema, count: whole(1, 6).optional(), tactic: CHARACTER_FIELDS.tactic });
  return {
    premises: {
      entry: z.strictObject({
        ...PIECE,
        description: LOOKS.description,
        clue: line,
        news: line.optional(),
        boss: nameSchema,
        followers: nameSchema,
        lair: z.strictObject({ ...PASSAGE, theme }),
        ...OUTCOMES,
      }),
      references: ({ boss, followers }) => [creature(boss, "boss"), creature(followers, "followers")],
    },
    places: { entry: z.strictObject({ ...PIECE, theme, layout: z.enum(LAYOUTS).default("scattered") }) },
    gangs: {
      entry: z.strictObject({ ...PIECE, enemies: z.array(enemy).min(1).max(3), lost: line }),
      references: ({ enemies }) => enemies.map(({ enemy }, index) => creature(enemy, "enemies", index, "enemy")),
    },
    tasks: {
      entry: z
        .strictObject({ ...PIECE, goal: z.enum(GOALS), ward: nameSchema.optional(), won: line, lost: line.optional() })
        .superRefine(({ goal, ward }, context) => {
          if ((goal === "protect") !== (ward !== undefined)) flag(context, say("piece-ward"));
        }),
      references: ({ ward }) => (ward === undefined ? [] : [creature(ward, "ward")]),
    },
    events: { entry: z.strictObject({ ...PIECE, need: whole(3, 12), hurts: z.boolean().optional(), ...OUTCOMES }) },
    stops: { entry: z.strictObject({ ...PIECE, kind: z.enum(["shop", "camp"]) }) },
    gates: { entry: z.strictObject({ ...PIECE, paid: z.strictObject(PASSAGE) }) },
    wares: {
      entry: wareSchema(words, hasWeapons, { depth: whole(1, LIMITS.depth).optional() }),
      references: referencesOf,
    },
  };
}

function creature(name: string, ...path: Reference["path"]): Reference {
  return { path, name, list: "creatures" };
}
