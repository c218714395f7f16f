import type { Order } from "../../../engine/game/orders.ts";
import { say } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { readDestination } from "../../skirmish/actions/targets.ts";
import { asKnownTo } from "../../skirmish/model/fog.ts";
import { named } from "../../skirmish/model/state.ts";
import { seenAt } from "../../skirmish/model/unseen.ts";
import { arenaOf, isBeside, isJoined } from "../model/arena.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";
import { approach, pathOf, type Route, routesOf, routeTo, shortestRoute, wadesOf } from "./routes.ts";

/** S5: up to `move` hexes a turn are free, and may be split around actions. */
export function move(play: SealsPlay, order: Order<"move">): Objection {
  const mover = named(play.state, order.actor);
  const state = asKnownTo(play.state, mover);
  if (stepsLeft(mover) === 0) return refuse("seals-no-steps", { name: mover.name });
  const to = readDestination(state, play.find, mover, order.to);
  if (to instanceof Refusal) return to;
  const route = typeof to === "number" ? routeToHex(state, mover, to) : routeUpTo(state, mover, to);
  if (route instanceof Refusal) return route;
  play.emit({ type: "move-began", who: mover.id, path: pathOf(route) });
  return undefined;
}

function routeToHex(state: Seals, mover: Fighter, to: Place): Route | Refusal {
  if (to === mover.at) return refuse("already-there", { name: mover.name, place: placeName(to) });
  const route = routeTo(state, mover, to) ?? wadesOf(state, mover).find((wade) => wade.to === to);
  if (route) return route;
  const closest = approach(state, mover, routesOf(state, mover), to);
  return whyNot(state, mover, to).hint(closest && say("try-closest", { place: placeName(closest.to) }));
}

function whyNot(state: Seals, mover: Fighter, to: Place): Refusal {
  const [place, { name }] = [placeName(to), mover];
  const occupant = seenAt(state, mover, to);
  if (occupant) return refuse("place-taken", { place, name: occupant.name });
  if (arenaOf(state).layout.isWall(to)) return refuse("place-is-wall", { place });
  const route = shortestRoute(state, mover, to);
  if (!route)
    return arenaOf(state).isLevel(mover.at, to)
      ? refuse("no-way-there", { place })
      : refuse("seals-no-ladder", { place });
  return route.steps > stepsLeft(mover)
    ? refuse("too-many-steps", { place, steps: route.steps, name, most: stepsLeft(mover) })
    : refuse("seals-cannot-climb", { place, cost: route.actions, name, left: actionsLeft(mover) });
}

function routeUpTo(state: Seals, mover: Fighter, { name, at }: Fighter): Route | Refusal {
  if (isBeside(mover.at, at) && isJoined(state, mover.at, at)) return refuse("already-next-to", { name });
  return approach(state, mover, routesOf(state, mover), at) ?? refuse("no-way-closer", { name });
}
