import type { Order } from "../../../engine/game/orders.ts";
import { say } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { span } from "../../../geometry/geometry.ts";
import { UNREACHABLE } from "../../../geometry/layout.ts";
import { PLACES, type Place, placeName } from "../../../geometry/place.ts";
import { readDestination } from "../../skirmish/actions/targets.ts";
import { doorsShutTo, isTrapFor, openChest, openDoors, sufferWalk } from "../../skirmish/ground/things.ts";
import { distance, layout } from "../../skirmish/model/field.ts";
import { asKnownTo } from "../../skirmish/model/fog.ts";
import { hasLava, wadesFrom } from "../../skirmish/model/lava.ts";
import { named, occupantOf, stands, takesUpRoom } from "../../skirmish/model/state.ts";
import { isSeenBy, opponentsOf, seenAt } from "../../skirmish/model/unseen.ts";
import type { QuestPlay } from "../model/events.ts";
import { type Fighter, type Quest, statOf } from "../model/state.ts";
import { checkFighting, endTurn } from "../model/turns.ts";
import { afflictOne } from "./affect.ts";
import { giveAway } from "./targets.ts";

/** Q5: a path crosses allies and the fainted, but no standing opponent that the mover knows of. */
function barredTo(state: Quest, mover: Fighter): Place[] {
  const barred = opponentsOf(state, mover).map(({ at }) => at);
  return state.field.keys ? [...barred, ...doorsShutTo(state, mover)] : barred;
}

function pathOf(state: Quest, mover: Fighter, goal: Place, steps: number = PLACES): Place[] {
  return layout(state.field).path(mover.at, goal, steps, barredTo(state, mover));
}

/** Where somebody can move to, nearest first. */
export function reachOf(state: Quest, mover: Fighter, steps: number = statOf(mover, "move")): Place[] {
  const taken = state.combatants.filter((other) => takesUpRoom(other) && isSeenBy(mover, other)).map(({ at }) => at);
  return layout(state.field)
    .reach(mover.at, steps, barredTo(state, mover))
    .filter((place) => !taken.includes(place));
}

/** The paths to where somebody can move only through lava. */
export function wadesOf(state: Quest, mover: Fighter): Map<Place, readonly Place[]> {
  if (!hasLava(state.field)) return new Map();
  const barred = barredTo(state, mover);
  const exits = (from: Place) =>
    layout(state.field)
      .exits(from)
      .filter((to) => !barred.includes(to));
  const wades = [...wadesFrom(state.field, mover.at, { exits, steps: statOf(mover, "move") })];
  return new Map(wades.flatMap(([to, { path }]) => (seenAt(state, mover, to) ? [] : [[to, path]])));
}

/** The places that a move enters. It goes through lava only if no other way is short enough. */
export function walkTo(state: Quest, mover: Fighter, goal: Place): readonly Place[] {
  const path = pathOf(state, mover, goal, statOf(mover, "move"));
  return path.length > 0 ? path : (wadesOf(state, mover).get(goal) ?? []);
}

/** The way, however many turns it takes, to the nearest free place that passes the test. Empty if there is none. */
export function routeOf(state: Quest, mover: Fighter, isGoal: (place: Place) => boolean): Place[] {
  const goal = reachOf(state, mover, PLACES).find(isGoal);
  return goal === undefined ? [] : pathOf(state, mover, goal, PLACES);
}

/** The place within reach that is next to `goal`, or else closest to it, if that gets the mover any closer. */
export function approach(state: Quest, mover: Fighter, reach: readonly Place[], goal: Place): Place | undefined {
  const ground = layout(state.field);
  const stepsLeft = (place: Place) => (distance(state.field, place, goal) <= 1 ? 1 : ground.steps(place, goal));
  let [best, least] = [undefined as Place | undefined, stepsLeft(mover.at)];
  for (const place of reach) {
    const steps = stepsLeft(place);
    const isStraighter = (than: Place) => span(ground.geometry, place, goal) < span(ground.geometry, than, goal);
    if (steps < least || (steps === least && steps > 1 && best !== undefined && isStraighter(best))) {
      [best, least] = [place, steps];
    }
  }
  return least < UNREACHABLE ? best : undefined;
}

/** Where a move ends that is meant for a place, however far that is. */
export function stopOnWayTo(
  state: Quest,
  mover: Fighter,
  goal: Place,
  reach: readonly Place[] = reachOf(state, mover),
): Place | undefined {
  if (reach.includes(goal)) return goal;
  // The way round the opponents may at first lead away from it.
  return (
    pathOf(state, mover, goal, PLACES).findLast((place) => reach.includes(place)) ?? approach(state, mover, reach, goal)
  );
}

export function move(play: QuestPlay, order: Order<"move">): Objection {
  const mover = named(play.state, order.actor);
  const state = asKnownTo(play.state, mover);
  const goal = checkFighting(state) ?? readDestination(state, play.find, mover, order.to);
  const to = goal instanceof Refusal || typeof goal === "number" ? goal : walkUpTo(state, mover, goal);
  if (to instanceof Refusal) return to;
  const path = walkTo(state, mover, to);
  if (path.length === 0 || seenAt(state, mover, to)) return whyNot(state, mover, to);

  walk(play, mover, path);
  return undefined;
}

/** Somebody unseen stops a walk before their square, and a trap on its own. */
function walk(play: QuestPlay, mover: Fighter, path: readonly Place[]): void {
  const { state } = play;
  let [walked, blocker] = [0, undefined as Fighter | undefined];
  for (const [index, place] of path.entries()) {
    // Under fog, the ground may no longer be as the party remembers it.
    if (layout(state.field).isWall(place)) break;
    const occupant = occupantOf(state, place);
    if (occupant && occupant.side !== mover.side && stands(occupant)) blocker = occupant;
    if (!occupant) walked = index + 1;
    if (blocker || (!occupant && isTrapFor(state, mover, place))) break;
  }
  const stop = path[walked - 1];
  if (stop !== undefined) play.emit({ type: "moved", who: mover.id, to: stop });
  openDoors(play, path.slice(0, walked));
  if (blocker) giveAway(play, blocker);
  if (stop !== undefined) openChest(play, mover);
  endTurn(play, mover);
  // After the turn's end, or a stun of one turn would be over at once.
  sufferWalk(play, mover, path.slice(0, walked), afflictOne);
}

function whyNot(state: Quest, mover: Fighter, to: Place): Refusal {
  const occupant = seenAt(state, mover, to);
  const place = placeName(to);
  if (occupant === mover) return refuse("already-there", { name: mover.name, place });
  const closest = approach(state, mover, reachOf(state, mover), to);
  const hint = closest === undefined ? undefined : say("try-closest", { place: placeName(closest) });
  if (occupant) return refuse("place-taken", { place, name: occupant.name }).hint(hint);
  const steps = pathOf(state, mover, to, PLACES).length;
  if (steps === 0) return refuse("no-way-there", { place }).hint(hint);
  return refuse("too-many-steps", { place, steps, name: mover.name, most: statOf(mover, "move") }).hint(hint);
}

function walkUpTo(state: Quest, mover: Fighter, { name, at }: Fighter): Place | Refusal {
  if (distance(state.field, mover.at, at) <= 1) return refuse("already-next-to", { name });
  return approach(state, mover, reachOf(state, mover), at) ?? refuse("no-way-closer", { name });
}
