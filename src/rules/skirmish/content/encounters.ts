import * as z from "zod";
import { CHAMPION_NAMES } from "../../../engine/combatants/champions.ts";
import { chosenIconOf, usualBlockOf } from "../../../engine/combatants/faces.ts";
import { type ListFormat, LOOKS, nameSchema, type Reference, resolve, whole } from "../../../engine/content.ts";
import type { Order } from "../../../engine/game/orders.ts";
import type { Opening } from "../../../engine/game/rule-set.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { type Described, type Find, namesOf } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { placeName } from "../../../geometry/place.ts";
import { asOrdinary } from "../combatants/champions.ts";
import { CHARACTER_FIELDS, type PhaseEntry } from "../combatants/phases.ts";
import { writtenGoalOf } from "../ending/goals.ts";
import type { Field } from "../model/field.ts";
import { type Combatant, isOfParty, partyOf, type Skirmish, type StatBlock } from "../model/state.ts";
import { type MapEntry, mapOf, readField } from "./maps.ts";

/** The options of one `/spawn`. */
type Spawning = Omit<Order<"spawn">, "verb" | "oneOff" | "team" | "members">;

/** A fight as an encounter or an adventure's scene prepares it. */
export interface Battle {
  readonly map: string;
  readonly enemies: readonly Spawning[];
  readonly goal?: Omit<Order<"goal">, "verb">;
}

export interface Encounter extends Described, Battle {
  /** It opens as with `/combat start surprise:true`. */
  readonly surprise?: boolean;
  /** Its author's guess at how often in a hundred it is won. It is never shown, since it says nothing of whose play it assumes. */
  readonly difficulty?: number;
}

export type SkirmishContent<B extends StatBlock> = {
  readonly creatures: readonly B[];
  readonly phases: readonly PhaseEntry[];
  readonly maps: readonly MapEntry[];
  readonly encounters: readonly Encounter[];
};

const DEFAULT_MAP = "12x10";

const spawning = z.strictObject({
  enemy: nameSchema,
  count: whole(1, LIMITS.combatants).optional(),
  name: nameSchema.optional(),
  icon: LOOKS.icon,
  at: nameSchema.optional(),
  essential: z.boolean().optional(),
  initiative: whole(-99).optional(),
  facing: nameSchema.optional(),
  hidden: z.boolean().optional(),
  ally: z.boolean().optional(),
  champion: z.enum(CHAMPION_NAMES).optional(),
  ...CHARACTER_FIELDS,
  round: whole(2, 50).optional(),
  door: nameSchema.optional(),
});

type BattleFields = {
  map: z.ZodString;
  enemies: z.ZodType<Battle["enemies"]>;
  goal: z.ZodOptional<z.ZodType<NonNullable<Battle["goal"]>>>;
};

/** `without` is the option of `/spawn` that the game does not have. Facings go with initiatives. */
export function spawningSchema(without: "essential" | "initiative"): z.ZodObject {
  return without === "essential"
    ? spawning.omit({ essential: true })
    : spawning.omit({ initiative: true, facing: true });
}

export function battleFields(without: "essential" | "initiative"): BattleFields {
  const enemy = spawningSchema(without) as z.ZodType as z.ZodType<Spawning>;
  const goal = z
    .strictObject({ defeat: nameSchema, reach: nameSchema, hold: whole(1, 50), protect: nameSchema })
    .partial();
  return { map: nameSchema, enemies: z.array(enemy).min(1).max(LIMITS.combatants), goal: goal.optional() };
}

export function referencesOfBattle({ map, enemies }: Battle): Reference[] {
  return [
    { path: ["map"], name: map, list: "maps" },
    ...enemies.flatMap(({ enemy, phases = [] }, index) => [
      { path: ["enemies", index, "enemy"], name: enemy, list: "creatures" },
      ...phases.map((name, at) => ({ path: ["enemies", index, "phases", at], name, list: "phases" })),
    ]),
  ];
}

export function encounterFormat(without: "essential" | "initiative"): ListFormat<Encounter> {
  const entry = z.strictObject({
    name: nameSchema,
    ...battleFields(without),
    surprise: z.boolean().optional(),
    difficulty: whole(0, 100).optional(),
    ...LOOKS,
  });
  return { entry, references: referencesOfBattle };
}

/** Why a new encounter leaves no room for a party, if it does not. */
export function checkRoomForParty({ enemies }: Battle): Objection {
  const most = LIMITS.combatantsOnAMap - LIMITS.party;
  const count = enemies.reduce((sum, { count = 1 }) => sum + count, 0);
  return count > most ? refuse("encounter-too-large", { most }) : undefined;
}

/** The field that `/combat new` asks for, and the spawns of its encounter. */
export function readOpening(
  shape: Field["shape"],
  opening: Opening,
  library: SkirmishContent<StatBlock>,
  find: Find,
): { field: Field; room?: number; isAmbush?: boolean; orders: Order[] } | Refusal {
  if (opening.encounter && opening.map) return refuse("map-or-encounter");
  const encounter = opening.encounter ? find(opening.encounter, library.encounters, "encounter") : undefined;
  if (encounter instanceof Refusal) return encounter;
  const maps = encounter ? resolve([encounter.map], library.maps) : library.maps;
  if (maps instanceof Refusal) return maps;
  const field = readField(shape, encounter?.map ?? opening.map ?? DEFAULT_MAP, maps, find);
  if (field instanceof Refusal) return field;
  const spawns = (encounter?.enemies ?? []).map((enemy): Order => ({ verb: "spawn", ...enemy }));
  const room = encounter && checkRoomForParty(encounter) && LIMITS.combatants;
  return {
    field,
    room,
    isAmbush: encounter?.surprise,
    orders: encounter?.goal ? [...spawns, { verb: "goal", ...encounter.goal }] : spawns,
  };
}

/** The map and its enemies, where they are now. `extras` gives the options of `/spawn` that are the game's own. */
export function encounterContentOf<C extends Combatant>(
  state: Skirmish<C>,
  name: string,
  extras: (enemy: C) => Partial<Spawning>,
): Omit<SkirmishContent<C["block"]>, "phases"> {
  const enemies = [...state.combatants, ...(state.late ?? [])].filter((each) => !each.summoned && !isOfParty(each));
  const heroes = partyOf(state).map(({ at }) => at);
  const starts = heroes.length > 0 && state.phase === "setup" ? { ...state.field.starts, heroes } : state.field.starts;
  // Two one-off enemies can have the same name and different stats. The later one is saved under its own name.
  const blocks = new Map<string, C["block"]>();
  const spawnings = enemies.map((enemy, index): Spawning => {
    const usual = asOrdinary(usualBlockOf(enemy), enemy.champion);
    const first = blocks.get(usual.name);
    const differs = first && JSON.stringify(first) !== JSON.stringify(usual);
    const block = differs ? { ...usual, name: enemy.name } : usual;
    blocks.set(block.name, block);
    const sharesPlace = enemies.findIndex(({ at }) => at === enemy.at) < index;
    return {
      enemy: block.name,
      name: enemy.name,
      ...chosenIconOf(enemy),
      ...(enemy.champion && { champion: enemy.champion }),
      ...(enemy.tactic && { tactic: enemy.tactic }),
      ...(enemy.phases && { phases: namesOf(enemy.phases) }),
      ...(!sharesPlace && { at: placeName(enemy.at) }),
      ...(enemy.hidden && !enemy.due && { hidden: true }),
      ...(enemy.due?.round && { round: enemy.due.round }),
      ...(enemy.due?.door !== undefined && { door: placeName(enemy.due.door) }),
      ...(enemy.ally ? { ally: true } : extras(enemy)),
    };
  });
  return {
    creatures: [...blocks.values()],
    maps: [mapOf({ ...state.field, starts }, name)],
    encounters: [
      {
        name,
        map: name,
        enemies: spawnings,
        ...(state.isAmbush && { surprise: true }),
        ...(state.goal && { goal: writtenGoalOf(state) }),
      },
    ],
  };
}
