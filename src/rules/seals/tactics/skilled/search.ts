import { UNREACHABLE } from "../../../../geometry/layout.ts";
import { columnOf, type Place, rowOf } from "../../../../geometry/place.ts";
import type { Relief } from "../../../../geometry/relief.ts";
import { knownTo } from "../../../skirmish/model/unseen.ts";
import { arenaOf } from "../../model/arena.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { stepsLeft } from "../../model/stats.ts";
import { pathOf, routesOf } from "../../movement/routes.ts";

/** Multiples of the golden ratio keep searchers far apart on the tour, however many there are. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

const tours = new WeakMap<Relief, Place[][]>();

/** A closed walk, to and fro along the rows, over every hex that can be reached from `start`. */
function tourFrom(arena: Relief, start: Place): Place[] {
  const along = (place: Place) => (rowOf(place) % 2 === 0 ? columnOf(place) : -columnOf(place));
  const stops = arena.layout.floor
    .filter((place) => arena.steps(place, start) < UNREACHABLE && !arena.layout.hazards.includes(place))
    .sort((a, b) => rowOf(a) - rowOf(b) || along(a) - along(b));
  const tour: Place[] = [];
  const visited = new Set<Place>();
  let at = stops[0] ?? start;
  const walkTo = (stop: Place) => {
    while (at !== stop) {
      const exits = arena.exits(at);
      const steps = exits.includes(stop) ? 1 : arena.steps(at, stop);
      at = steps === 1 ? stop : (exits.find((to) => arena.steps(to, stop) < steps) ?? stop);
      tour.push(at);
      visited.add(at);
    }
  };
  for (const stop of stops) if (!visited.has(stop)) walkTo(stop);
  walkTo(stops[0] ?? start);
  return tour;
}

function tourOf(arena: Relief, place: Place): Place[] {
  const known = tours.get(arena) ?? [];
  const found = known.find((tour) => tour.includes(place));
  if (found) return found;
  const tour = tourFrom(arena, place);
  if (tour.length > 0) tours.set(arena, [...known, tour]);
  return tour;
}

/**
 * The next hex of a search. The unseen are found by walking into them, so it treads on every hex in turn.
 * A fight does not remember where anyone has been: the round says how far along the tour a searcher should be.
 */
export function nextInSearch(state: Seals, searcher: Fighter): Place | undefined {
  const left = stepsLeft(searcher);
  const routes = left > 0 ? routesOf(state, searcher) : [];
  const [first] = routes;
  if (!first) return undefined;
  const arena = arenaOf(state);
  const tour = tourOf(arena, arena.layout.isWall(searcher.at) ? first.to : searcher.at);
  const { steps: spent } = searcher.spent;
  // It is not their id, which would tell how many hidden enemies entered before them.
  const rank = knownTo(state, searcher).indexOf(searcher) + 1;
  const now = Math.floor(rank * GOLDEN * tour.length) + state.round * (left + spent) + spent;
  const ahead = (steps: number) => tour[(now + steps) % tour.length] ?? first.to;

  const isOnTour = ahead(0) === searcher.at;
  const onward = isOnTour
    ? routes.findLast((route) => pathOf(route).every((place, index) => place === ahead(index + 1)))
    : undefined;
  if (onward) return onward.to;
  const behind = (place: Place) => arena.steps(place, ahead(left));
  const closest = routes.reduce((a, b) => (behind(b.to) < behind(a.to) ? b : a));
  return behind(closest.to) < behind(searcher.at) ? closest.to : undefined;
}
