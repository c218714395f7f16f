import type { Place } from "../../../geometry/place.ts";
import { bareField, type Field, layout } from "./field.ts";
import { byId, type Combatant, type Skirmish } from "./state.ts";

/** Whether the party knows that somebody is in the fight just now. The hidden have rules of their own, in `unseen.ts`. */
export function isInSight({ fog }: Skirmish, { side, id }: Combatant): boolean {
  return !fog || side === "heroes" || fog.inSight.includes(id);
}

/** The goal announces the enemy to defeat. */
export function isMet({ fog, goal }: Skirmish, { side, id }: Combatant): boolean {
  return !fog || side === "heroes" || fog.met.includes(id) || id === goal?.defeat;
}

export function isAsleep({ fog }: Skirmish, { side, id }: Combatant): boolean {
  return fog !== undefined && side === "enemies" && !fog.awake.includes(id);
}

/**
 * The fight as the party knows it: their own map, and no enemy but those in sight. It shares its combatants with the
 * true state, so it is only to be read. An announced enemy who is out of sight counts as yet to arrive.
 */
export function asKnown<State extends Skirmish>(state: State): State {
  const { fog, goal } = state;
  if (!fog) return state;
  const isAnnounced = (enemy: Combatant) => enemy.id === goal?.defeat && !isInSight(state, enemy);
  const known = { ...state, field: fog.map, combatants: state.combatants.filter((each) => isInSight(state, each)) };
  // Simulations come here at every step, and adding a field that the state lacks would take longer than all the rest.
  if (goal?.defeat !== undefined) known.late = [...state.combatants, ...(state.late ?? [])].filter(isAnnounced);
  else if (state.late) known.late = undefined;
  if (state.windUps) known.windUps = state.windUps.filter(({ who }) => isInSight(state, byId(state, who)));
  return known;
}

/** The fight in which somebody plans a move. Enemies are at home, and know the ground. */
export function asKnownTo<State extends Skirmish>(state: State, { side }: Combatant): State {
  return side === "heroes" ? asKnown(state) : state;
}

const edges = new WeakMap<Field, readonly Place[]>();

/** The places from which a hero would see an unknown one next to them. A closed door is such a place. */
export function edgesOf(map: Field): readonly Place[] {
  if (!map.unknown) return [];
  const found = edges.get(map) ?? findEdges(map);
  edges.set(map, found);
  return found;
}

function findEdges(map: Field): Place[] {
  const ground = layout(map);
  const [bare, unknown] = [layout(bareField(map.shape, map)), new Set(map.unknown)];
  const isEdge = (place: Place) =>
    bare
      .exits(place)
      .some(
        (next) =>
          unknown.has(next) &&
          ground.geometry.inSight(place, next, (side) => !unknown.has(side) && ground.stopsSight(side)),
      );
  return ground.floor.filter(isEdge);
}
