import type { Order } from "../../../engine/game/orders.ts";
import { say, someOf } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { bearing, span, turnBetween } from "../../../geometry/geometry.ts";
import type { Layout } from "../../../geometry/layout.ts";
import { columnOf, type Place, placeName, rowOf } from "../../../geometry/place.ts";
import type { AnyPlay } from "../model/events.ts";
import { layout, readFloor } from "../model/field.ts";
import { unhide } from "../model/naming.ts";
import { type Combatant, named, occupantOf, type Side, type Skirmish, takesUpRoom } from "../model/state.ts";
import { isUnseen } from "../model/unseen.ts";
import { isPitfallFor, openDoors } from "./things.ts";

export function freePlaces(state: Skirmish): Place[] {
  const taken = new Set(state.combatants.filter(takesUpRoom).map(({ at }) => at));
  // Whoever stood in a closed door would see both ways.
  const ground = layout(state.field);
  return ground.floor.filter(
    (place) => !taken.has(place) && !ground.stopsSight(place) && !ground.hazards.includes(place),
  );
}

/**
 * The places that look free. Whoever is in sight is placed as if the unseen were not there, since to skip their place
 * would give them away.
 */
export function seeminglyFree(state: Skirmish): Place[] {
  return freePlaces({ ...state, combatants: state.combatants.filter((each) => !isUnseen(each)) });
}

/** Nearest on foot first, so that a group is not split by a wall. */
export function nearest(state: Skirmish, places: readonly Place[], to: Place): Place[] {
  const ground = layout(state.field);
  return ranked(places, (place) => ground.steps(place, to) * 100 + span(ground.geometry, place, to));
}

/** The free places where a side stands unless told otherwise: where the map says, or else at its own edge. */
export function startingPlaces(state: Skirmish, side: Side, free: readonly Place[] = freePlaces(state)): Place[] {
  const { starts, columns, rows } = state.field;
  const [first] = starts[side];
  if (first !== undefined) {
    return [...new Set([...starts[side].filter((place) => free.includes(place)), ...nearest(state, free, first)])];
  }
  const edge = side === "heroes" ? 0 : columns - 1;
  return ranked(free, (place) => Math.abs(columnOf(place) - edge) * rows + Math.abs(rowOf(place) - (rows - 1) / 2));
}

function ranked(places: readonly Place[], cost: (place: Place) => number): Place[] {
  return places
    .map((place) => ({ place, cost: cost(place) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ place }) => place);
}

/** Whether the occupant of a place steps aside when it is asked for. A refusal would give the unseen away. */
export function givesWay(state: Skirmish, occupant: Combatant): boolean {
  return (state.phase === "setup" && !occupant.pinned) || isUnseen(occupant);
}

export function placeTaken(state: Skirmish, occupant: Combatant): Refusal {
  const free = nearest(state, seeminglyFree(state), occupant.at).slice(0, 3);
  const hint = free.length > 0 ? say("try-names", { names: someOf(free.map(placeName)) }) : undefined;
  return refuse("place-taken", { place: placeName(occupant.at), name: occupant.name }).hint(hint);
}

/** Moves somebody to the nearest free place, if they cannot stand on theirs or share it. Of two, the unseen one goes. */
export function stepAside(play: AnyPlay, combatant: Combatant): void {
  const { state } = play;
  const isSeen = !isUnseen(combatant);
  const sharers = () =>
    state.combatants.filter((other) => other !== combatant && other.at === combatant.at && takesUpRoom(other));
  const ground = layout(state.field);
  const mustGo =
    ground.isWall(combatant.at) ||
    ground.stopsSight(combatant.at) ||
    sharers().some((other) => !isSeen || !isUnseen(other));
  // Where they end up is told to their player, so it must not depend on anybody who is a secret from that player.
  const isSecret = (other: Combatant) => (isSeen ? isUnseen(other) : other.hidden && !combatant.hidden);
  const free = () => freePlaces({ ...state, combatants: state.combatants.filter((other) => !isSecret(other)) });
  const [at] = mustGo ? nearest(state, free(), combatant.at) : [];
  if (at !== undefined) play.emit({ type: "placed", who: combatant.id, at, by: "bot" });
  for (const other of sharers().filter(isSecret)) stepAside(play, other);
}

/** `/gm place`. Somebody hidden moves nobody who is in sight, and opens no door. */
export function place(play: AnyPlay, order: Order<"place">): Objection {
  const { state } = play;
  const combatant = named(state, order.who);
  if (order.at === undefined) return undefined;
  const at = readFloor(state.field, order.at);
  if (at instanceof Refusal) return at;
  const occupant = occupantOf(state, at);
  const other = occupant === combatant ? undefined : occupant;
  if (other && !isUnseen(other) && (combatant.hidden || !givesWay(state, other))) return placeTaken(state, other);

  play.emit({ type: "placed", who: combatant.id, at, by: "gm" });
  if (!combatant.hidden) openDoors(play, [at]);
  stepAside(play, other ?? combatant);
  return undefined;
}

/**
 * Pushes a target straight away from `origin` or pulls them towards it, until something is in the way or they are in a
 * trap or lava. Says if they moved.
 * Somebody hidden who is in the way is found, as if walked into.
 * `canStep` is for what else the game puts there, such as a change of level.
 */
export function shove(
  play: AnyPlay,
  target: Combatant,
  how: "push" | "pull",
  origin: Place,
  steps: number,
  canStep: (from: Place, to: Place) => boolean = () => true,
): boolean {
  const ground = layout(play.state.field);
  const away = bearing(ground.geometry, origin, target.at);
  let [at, blocker] = [target.at, undefined as Combatant | undefined];
  for (let step = 0; step < steps && origin !== at; step += 1) {
    const next = stepTowards(ground, at, how === "push" ? away : bearing(ground.geometry, at, origin));
    if (next === undefined || ground.stopsSight(next) || !canStep(at, next)) break;
    blocker = occupantOf(play.state, next);
    if (blocker) break;
    at = next;
    if (isPitfallFor(play.state, target, at)) break;
  }
  const hasMoved = at !== target.at;
  if (hasMoved) play.emit({ type: "placed", who: target.id, at, by: how });
  if (blocker?.hidden && !target.hidden) unhide(play, blocker);
  return hasMoved;
}

function stepTowards(ground: Layout, from: Place, direction: number): Place | undefined {
  const halfway = ground.geometry.shape === "hexes" ? 30 : 22.5;
  return ground.exits(from).find((to) => turnBetween(bearing(ground.geometry, from, to), direction) < halfway + 0.01);
}
