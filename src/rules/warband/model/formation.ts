import { say, someOf } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { allPlaces, columnOf, type Place, parsePlace, placeName, rowOf } from "../../../geometry/place.ts";
import { FORMATION } from "./content.ts";
import type { WarbandPlay } from "./events.ts";
import { type Character, type Kit, stands, type Warband } from "./state.ts";

export const PLACES: readonly Place[] = allPlaces(FORMATION);

const offCentre = (place: Place) => Math.abs(columnOf(place) - (FORMATION.columns - 1) / 2);
const CENTRE_FIRST = PLACES.toSorted((a, b) => rowOf(a) - rowOf(b) || offCentre(a) - offCentre(b));

export function covers(ahead: Place, behind: Place): boolean {
  return columnOf(ahead) === columnOf(behind) && rowOf(ahead) < rowOf(behind);
}

/** W5: no living teammate is ahead in their column. */
export function isAtFront(state: Warband, { team, at }: Character): boolean {
  return !state.characters.some((other) => other.team === team && stands(other) && covers(other.at, at));
}

export function occupantOf(state: Warband, team: string, place: Place): Character | undefined {
  return state.characters.find((other) => other.at === place && other.team === team && stands(other));
}

export function readPlace(typed: string): Place | Refusal {
  return parsePlace(typed, FORMATION) ?? refuse("warband-no-such-place", { typed });
}

/** The empty places, the best for this character first: behind somebody for casters and shooters, else at the front. */
export function placesFor({ spells, gear }: Kit, taken: readonly Place[]): Place[] {
  const keepsBack = spells.length > 0 || (gear.length > 0 && gear.every(({ weapon }) => weapon?.kind === "missile"));
  const suits = (place: Place) => Number(taken.some((other) => covers(other, place)) === keepsBack);
  return CENTRE_FIRST.filter((place) => !taken.includes(place)).sort((a, b) => suits(b) - suits(a));
}

/** The empty place that was asked for, or else the best one. */
export function choosePlace(kit: Kit, taken: readonly Place[], typed?: string): Place | Refusal {
  const free = placesFor(kit, taken);
  if (free[0] === undefined) return refuse("warband-formation-full", { most: PLACES.length });
  const place = typed === undefined ? free[0] : readPlace(typed);
  if (place instanceof Refusal || free.includes(place)) return place;
  const hint = say("try-names", { names: someOf(free.slice(0, 3).map(placeName)) });
  return refuse("warband-place-taken", { place: placeName(place) }).hint(hint);
}

export function placesOf(characters: readonly Character[]): Place[] {
  return characters.map(({ at }) => at);
}

export function checkFielded({ name, status }: Character): Objection {
  if (status === "fielded") return undefined;
  return status === "dead" ? refuse("warband-is-dead", { name }) : refuse("warband-is-in-reserve", { name });
}

export function findFielded(play: WarbandPlay, typed: string): Character | Refusal {
  const character = play.find(typed, play.state.characters, "combatant");
  return character instanceof Refusal ? character : (checkFielded(character) ?? character);
}
