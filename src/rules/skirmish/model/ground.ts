import * as z from "zod";
import { flag, nameSchema, whole } from "../../../engine/content.ts";
import {
  ofGround,
  onCombatants,
  readEffects,
  type Vocabulary,
  type WrittenEffect,
  writeEffect,
  writtenEffectsSchema,
} from "../../../engine/effects/effect-format.ts";
import type { Purse } from "../../../engine/game/rulings.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { fold } from "../../../engine/names.ts";
import { oneOf, say } from "../../../engine/phrase.ts";
import type { Place } from "../../../geometry/place.ts";
import { type DoorKey, elementsAt, type Field, type Thing, thingAt } from "./field.ts";
import type { Side } from "./state.ts";

/** What one symbol of a map's rows stands for. */
export interface Ground {
  readonly wall?: boolean;
  readonly raised?: boolean;
  readonly ladder?: boolean;
  readonly elements?: readonly string[];
  readonly start?: Side;
  readonly door?: boolean;
  /** The key that opens it. */
  readonly lockedDoor?: DoorKey | false;
  readonly secretDoor?: boolean;
  readonly chest?: Partial<Purse> & { readonly key?: DoorKey | false };
  readonly trap?: readonly WrittenEffect[];
  readonly deepWater?: boolean;
  readonly chasm?: boolean;
  readonly lava?: readonly WrittenEffect[];
}

export type Legend = Readonly<Record<string, Ground>>;

/** What a chest holds, and what a trap or lava does, unless it is said. */
export const USUAL_CHEST: Purse = { coins: 10, potions: 0 };
export const USUAL_TRAP: readonly WrittenEffect[] = [{ damage: 1 }];
export const USUAL_LAVA: readonly WrittenEffect[] = [{ damage: 1, element: "fire" }];

/** The first symbol of each is the one that a map is written with. */
const FLAT: readonly [string, Ground][] = [
  [".⬜🟩🟫🟨🌿🌱🍀🌼🌸🌷", {}],
  ["#🌲🌳🌴🌵🎄🪨🧱⬛⛰🏔🗻🏠🏰🪵", { wall: true }],
  ["H🙂😀😊🦸", { start: "heroes" }],
  ["E👹👺😈👾", { start: "enemies" }],
  ["+🚪", { door: true }],
  ["L🔒🔐", { lockedDoor: true }],
  ["S🤫", { secretDoor: true }],
  ["K🔑🗝", { chest: { coins: 0, potions: 0, key: true } }],
  ["$💰🎁📦🧰💎", { chest: USUAL_CHEST }],
  ["!🪤", { trap: USUAL_TRAP }],
  ["~🌊🟦💧", { deepWater: true }],
  ["_🕳🌋", { chasm: true }],
  ["%🟥🟧", { lava: USUAL_LAVA }],
];
const HEIGHTS: readonly [string, Ground][] = [
  ["^", { raised: true }],
  ["=🪜", { ladder: true }],
];

const GRAPHEMES = new Intl.Segmenter();

/** One for each place. Keyboards differ over an emoji's selector and skin, and people space emoji out. */
export function symbolsOf(row: string): string[] {
  const bare = row.replace(/\s|\p{Variation_Selector}|\p{Emoji_Modifier}/gu, "");
  return /^[!-~]*$/.test(bare) ? [...bare] : Array.from(GRAPHEMES.segment(bare), ({ segment }) => segment);
}

/** What each symbol stands for on one map. Its own legend wins. */
export function groundsOf(shape: Field["shape"], legend: Legend = {}): Map<string, Ground> {
  const standard = [...FLAT, ...(shape === "hexes" ? HEIGHTS : [])];
  return new Map(
    [...standard, ...Object.entries(legend)].flatMap(([symbols, ground]) =>
      symbolsOf(symbols).map((symbol) => [symbol, ground] as const),
    ),
  );
}

export const elementSchema: z.ZodString = nameSchema.overwrite(fold);

const ONE_TO_A_PLACE = [
  "wall",
  "door",
  "lockedDoor",
  "secretDoor",
  "chest",
  "trap",
  "deepWater",
  "chasm",
  "lava",
] as const;

/** Only hex arenas have heights and elements. */
export function groundSchema(shape: Field["shape"], vocabulary: Vocabulary): z.ZodType<Ground> {
  const key = z.union([z.boolean(), nameSchema]);
  const flat = z.strictObject({
    wall: z.boolean(),
    start: z.enum(["heroes", "enemies"]),
    door: z.boolean(),
    lockedDoor: key,
    secretDoor: z.boolean(),
    chest: z.strictObject({ coins: whole(0, LIMITS.coins), potions: whole(0), key }).partial(),
    trap: writtenEffectsSchema(onCombatants(vocabulary)),
    deepWater: z.boolean(),
    chasm: z.boolean(),
    lava: writtenEffectsSchema(ofGround(vocabulary)),
  });
  const arena = flat.extend({ raised: z.boolean(), ladder: z.boolean(), elements: z.array(elementSchema).max(4) });
  const ground: z.ZodType<Ground> = shape === "hexes" ? arena.partial() : flat.partial();
  return ground.superRefine((written, context) => {
    if (ONE_TO_A_PLACE.filter((field) => written[field]).length > 1)
      flag(context, say("map-one-of", { fields: oneOf(ONE_TO_A_PLACE) }));
  });
}

export function thingOn(ground: Ground, at: Place): Thing | undefined {
  const { door, lockedDoor, secretDoor, chest, trap, deepWater, chasm, lava } = ground;
  if (chest)
    return {
      kind: "chest",
      at,
      coins: chest.coins ?? 0,
      potions: chest.potions ?? 0,
      ...(chest.key && { key: chest.key }),
    };
  if (trap) return { kind: "trap", at, effects: readEffects(trap) };
  if (lava) return { kind: "lava", at, effects: readEffects(lava) };
  if (lockedDoor) return { kind: "locked-door", at, key: lockedDoor };
  if (door || secretDoor) return { kind: door ? "door" : "secret-door", at };
  return deepWater || chasm ? { kind: chasm ? "chasm" : "deep-water", at } : undefined;
}

export function groundOf(field: Field, place: Place): Ground {
  const elements = elementsAt(field, place);
  const start = (["heroes", "enemies"] as const).find((side) => field.starts[side].includes(place));
  const thing = thingAt(field, place);
  return {
    ...(field.walls.includes(place) && thing?.kind !== "secret-door" && { wall: true }),
    ...(field.raised.includes(place) && { raised: true }),
    ...(field.ladders.includes(place) && { ladder: true }),
    ...(elements.length > 0 && { elements }),
    ...(start && { start }),
    ...(thing?.kind === "door" && { door: true }),
    ...(thing?.kind === "locked-door" && { lockedDoor: thing.key }),
    ...(thing?.kind === "secret-door" && { secretDoor: true }),
    ...(thing?.kind === "chest" && {
      chest: { coins: thing.coins, potions: thing.potions, ...(thing.key && { key: thing.key }) },
    }),
    ...(thing?.kind === "trap" && { trap: thing.effects.map(writeEffect) }),
    ...(thing?.kind === "deep-water" && { deepWater: true }),
    ...(thing?.kind === "chasm" && { chasm: true }),
    ...(thing?.kind === "lava" && { lava: thing.effects.map(writeEffect) }),
  };
}
