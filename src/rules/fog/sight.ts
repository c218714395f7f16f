import type { Layout } from "../../geometry/layout.ts";
import { allPlaces, PLACES, type Place } from "../../geometry/place.ts";
import { bareField, type Field, layout } from "../skirmish/model/field.ts";
import { type Combatant, type Skirmish, takesUpRoom } from "../skirmish/model/state.ts";

const views = new WeakMap<Layout, (Uint8Array | undefined)[]>();

/** For each place, 1 if it is seen from this one. Nothing but walls and closed doors limits that. */
export function viewFrom(field: Field, from: Place): Uint8Array {
  const ground = layout(field);
  const known = views.get(ground) ?? [];
  if (known.length === 0) views.set(ground, known);
  known[from] ??= workOutView(ground, layout(bareField(field.shape, field)), from);
  return known[from];
}

/**
 * A line of sight uncovers every place that it touches, up to the wall that cuts it. So the party's map has all that
 * decides a hero's line of sight (Q6, S7), and gives the same answers as the true one.
 */
function workOutView({ geometry, size, stopsSight }: Layout, bare: Layout, from: Place): Uint8Array {
  const view = new Uint8Array(PLACES);
  const touch = (place: Place) => {
    view[place] = 1;
    return stopsSight(place);
  };
  const places = allPlaces(size);
  for (const place of places) if (geometry.inSight(from, place, touch)) view[place] = 1;
  // No line reaches a room's corners, or every stone of a wall that is seen from close by.
  const isBesideOpen = (place: Place) => bare.exits(place).some((next) => view[next] === 1 && !stopsSight(next));
  for (const place of places) if (stopsSight(place) && isBesideOpen(place)) view[place] = 1;
  return view;
}

/** A test of whether one of the heroes' side sees a place. The fainted see too, so that no hero lies in the dark. */
export function partysView(
  { field, combatants }: Skirmish,
  counts: (hero: Combatant) => boolean = () => true,
): (place: Place) => boolean {
  const all: Uint8Array[] = [];
  for (const each of combatants)
    if (each.side === "heroes" && takesUpRoom(each) && counts(each)) all.push(viewFrom(field, each.at));
  return (place) => {
    for (const view of all) if (view[place] === 1) return true;
    return false;
  };
}
