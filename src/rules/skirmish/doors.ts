import { findByName } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { UNREACHABLE } from "../../geometry/layout.ts";
import { type Place, parsePlace, placeName } from "../../geometry/place.ts";
import { reliefOf } from "../../geometry/relief.ts";
import type { Battle, SkirmishContent } from "./encounters.ts";
import { checkRoomForParty } from "./encounters.ts";
import { type Field, layout, thingAt } from "./field.ts";
import { readField } from "./maps.ts";
import { startingPlaces } from "./placing.ts";
import { newSkirmish, type Skirmish, type StatBlock, stands } from "./state.ts";

// Q12: enemies wait behind doors, and no door opens by itself.

function stepsBetween(field: Field, from: Place, to: Place): number {
  return reliefOf(layout(field), field.raised, field.ladders).steps(from, to);
}

/**
 * The closed doors to go on through, nearest first, once the heroes know of no enemy who stands. It goes by what they
 * know, so a door with nobody behind it counts as much as any. A flag or a time to hold out wins without them.
 */
export function doorsAhead({ field, goal, combatants }: Skirmish, from: Place): Place[] {
  if (!field.things || goal?.reach !== undefined || goal?.hold !== undefined) return [];
  if (combatants.some((each) => each.side === "enemies" && stands(each) && !each.hidden)) return [];
  const steps = (door: Place) => stepsBetween(field, from, door);
  return field.things
    .flatMap(({ kind, at }) => (kind === "door" && steps(at) < UNREACHABLE ? at : []))
    .sort((a, b) => steps(a) - steps(b));
}

/** What keeps a fight from being won: the doors that its enemies wait behind, and that no hero could walk to. */
export function doorFaultsOf(field: Field, { enemies }: Battle): Phrase[] {
  const doors = new Set(enemies.flatMap(({ door, round }) => (door && !round ? (parsePlace(door, field) ?? []) : [])));
  if (doors.size === 0) return [];
  const { heroes } = field.starts;
  const starts = heroes.length > 0 ? heroes : startingPlaces(newSkirmish(field), "heroes").slice(0, 1);
  return [...doors].flatMap((door) => {
    const place = placeName(door);
    if (thingAt(field, door)?.kind !== "door") return say("no-door-there", { place });
    const isInReach = starts.some((start) => stepsBetween(field, start, door) < UNREACHABLE);
    return isInReach ? [] : say("door-out-of-reach", { place });
  });
}

/** The check of a new pack's encounters, which needs their maps. */
export function checkEncounters(
  shape: Field["shape"],
  { encounters }: SkirmishContent<StatBlock>,
  { maps }: SkirmishContent<StatBlock>,
): { path: string[]; phrase: Phrase }[] {
  return encounters.flatMap((encounter) => {
    const field = encounter.enemies.some(({ door }) => door) && readField(shape, encounter.map, maps, findByName);
    const faults = field && !(field instanceof Refusal) ? doorFaultsOf(field, encounter) : [];
    return [...faults, ...(checkRoomForParty(encounter)?.phrases ?? [])].map((phrase) => ({
      path: [encounter.name],
      phrase,
    }));
  });
}
