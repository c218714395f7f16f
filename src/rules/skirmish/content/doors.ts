import { findByName, fold } from "../../../engine/names.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { type Place, parsePlace, placeName } from "../../../geometry/place.ts";
import { startingPlaces } from "../ground/placing.ts";
import {
  type DoorKey,
  describeKey,
  distance,
  type Field,
  isDoor,
  placesOf,
  reliefFor,
  thingAt,
  withThingRevealed,
} from "../model/field.ts";
import { newSkirmish, type StatBlock } from "../model/state.ts";
import { type Battle, checkRoomForParty, type SkirmishContent } from "./encounters.ts";
import { readField } from "./maps.ts";

// Q12: enemies wait behind doors, and no door opens by itself.

/** Where a party gets that finds every secret door, wades through any lava, and opens each chest that it comes to. */
function rangeOf(field: Field, starts: readonly Place[], keys: readonly DoorKey[]): Set<Place> {
  const open = placesOf(field, "secret-door").reduce(withThingRevealed, { ...field, keys });
  const relief = reliefFor(open);
  const range = new Set(starts);
  for (const from of range) for (const to of relief.exitsAtAnyCost(from)) range.add(to);
  const found = (field.things ?? []).flatMap((thing) =>
    thing.kind === "chest" && thing.key && range.has(thing.at) && !keys.includes(thing.key) ? thing.key : [],
  );
  return found.length > 0 ? rangeOf(field, starts, [...keys, ...found]) : range;
}

export function locksOf({ things = [] }: Field): { at: Place; key: DoorKey }[] {
  return things.filter((thing) => thing.kind === "locked-door");
}

/** What keeps a fight from being won: a door that no hero could walk to, or one whose key they cannot get. They bring `keys` along. */
export function doorFaultsOf(field: Field, battle: Battle, keys: readonly DoorKey[] = []): Phrase[] {
  const doors = new Set(
    battle.enemies.flatMap(({ door, round }) => (door && !round ? (parsePlace(door, field) ?? []) : [])),
  );
  const locks = locksOf(field);
  if (doors.size + locks.length === 0) return [];
  const { heroes } = field.starts;
  const starts = heroes.length > 0 ? heroes : startingPlaces(newSkirmish(field), "heroes").slice(0, 1);
  const [range, unlocked] = [
    rangeOf(field, starts, keys),
    rangeOf(
      field,
      starts,
      locks.map(({ key }) => key),
    ),
  ];
  const faults = [...doors].flatMap((door) => {
    const place = placeName(door);
    if (!isDoor(thingAt(field, door))) return say("no-door-there", { place });
    return unlocked.has(door) ? [] : say("door-out-of-reach", { place });
  });
  if (!needsLock(field, battle, (place) => unlocked.has(place) && !range.has(place), range)) return faults;
  const shut = locks.filter(({ at }) => !range.has(at) && [...range].some((place) => distance(field, place, at) === 1));
  return [
    ...faults,
    ...shut.map(({ at, key }) => say("key-out-of-reach", { place: placeName(at), key: describeKey(key) })),
  ];
}

/** Whether every way to win needs an enemy who is locked away. */
function needsLock(
  field: Field,
  { enemies, goal = {} }: Battle,
  isLockedAway: (place: Place) => boolean,
  range: ReadonlySet<Place>,
): boolean {
  const flag = goal.reach === undefined ? undefined : parsePlace(goal.reach, field);
  if (goal.hold !== undefined || (flag !== undefined && range.has(flag))) return false;
  const free = startingPlaces(newSkirmish(field), "enemies");
  const away = enemies.filter(({ ally, at, count = 1, door, round }) => {
    const places = at === undefined ? free.splice(0, ally ? 0 : count) : [parsePlace(at, field)];
    const behind = door && !round ? parsePlace(door, field) : undefined;
    return !ally && [...places, behind].some((place) => place !== undefined && isLockedAway(place));
  });
  const { defeat } = goal;
  return away.some(({ enemy, name = enemy }) => defeat === undefined || fold(defeat).startsWith(fold(name)));
}

/** The check of a new pack's encounters, which needs their maps. */
export function checkEncounters(
  shape: Field["shape"],
  { encounters }: SkirmishContent<StatBlock>,
  { maps }: SkirmishContent<StatBlock>,
): { path: string[]; phrase: Phrase }[] {
  return encounters.flatMap((encounter) => {
    const field = readField(shape, encounter.map, maps, findByName);
    const faults = field instanceof Refusal ? [] : doorFaultsOf(field, encounter);
    return [...faults, ...(checkRoomForParty(encounter)?.phrases ?? [])].map((phrase) => ({
      path: [encounter.name],
      phrase,
    }));
  });
}
