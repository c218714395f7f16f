import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { allPlaces, type Place, placeName } from "../../../geometry/place.ts";
import type { AnyPlay } from "../model/events.ts";
import { distance, type Field, isConcealed, layout, readPlace, thingAt } from "../model/field.ts";
import { type Combatant, isOfParty } from "../model/state.ts";
import { isEngaged } from "../model/unseen.ts";

// Finding traps and secret doors. A search rolls no dice, so that nobody has to try twice.

const SEARCH_RANGE = 3;

/** What is in sight nearby. A wall is seen from the floor before it, or none could be searched by whoever stands along it. */
export function placesSearchedFrom(field: Field, from: Place): Place[] {
  const ground = layout(field);
  const near = allPlaces(field).filter((place) => distance(field, from, place) <= SEARCH_RANGE);
  const seen = near.filter((place) => place === from || (!ground.stopsSight(place) && ground.inSight(from, place)));
  const isBesideSeen = (wall: Place) => seen.some((place) => distance(field, place, wall) === 1);
  return [...seen, ...near.filter((place) => field.walls.includes(place) && isBesideSeen(place))];
}

/** `/search`. The game ends the turn. */
export function search(play: AnyPlay, hero: Combatant): Objection {
  if (!isOfParty(hero)) return refuse("search-is-for-heroes");
  if (isEngaged(play.state, hero)) return refuse("search-beside-enemy", { name: hero.name });
  const { field } = play.state;
  const places = placesSearchedFrom(field, hero.at);
  const found = (field.things ?? []).filter((thing) => isConcealed(thing) && places.includes(thing.at));
  play.emit({ type: "searched", who: hero.id, places, isInVain: found.length === 0 });
  for (const { at } of found) play.emit({ type: "thing-revealed", at });
  return undefined;
}

/** `/gm reveal` with a place, which also opens a lock. */
export function revealPlace(play: AnyPlay, order: Order<"uncover">): Objection {
  const at = readPlace(play.state.field, order.at);
  if (at instanceof Refusal) return at;
  const thing = thingAt(play.state.field, at);
  if (!thing || !(isConcealed(thing) || thing.kind === "locked-door"))
    return refuse("nothing-to-reveal", { place: placeName(at) });
  play.emit({ type: "thing-revealed", at });
  return undefined;
}
