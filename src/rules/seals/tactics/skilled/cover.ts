import type { Place } from "../../../../geometry/place.ts";
import { isInRange } from "../../model/arena.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { shootingRange } from "./reach.ts";

/** A test of whether any of the foes has a shot or a seal at a hex, from where they stand. */
export function underFire(state: Seals, foes: readonly Fighter[]): (place: Place) => boolean {
  const shooters = foes
    .map((foe) => ({ at: foe.at, range: shootingRange(state, foe, foe.at) }))
    .filter(({ range }) => range > 0);
  return (place) => shooters.some(({ at, range }) => isInRange(state, at, place, range));
}
