import { hexes } from "../../../board/hexes.ts";
import { UNREACHABLE } from "../../../board/layout.ts";
import { PLACES, type Place } from "../../../board/place.ts";
import { takesUpRoom } from "../../skirmish/state.ts";
import { isSeenBy, isUnseen, opponentsOf, seenAt } from "../../skirmish/unseen.ts";
import { threatMap, threatsTo } from "../combat/opportunity.ts";
import { actionsToStep, arenaOf, isJoined, stepsToEnter } from "../model/arena.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";
import { isMelee } from "../model/weapons.ts";

/** One way to a hex, and what it costs. */
export interface Route {
  readonly to: Place;
  readonly before?: Route;
  readonly steps: number;
  readonly actions: number;
  readonly provoked: readonly Fighter[];
}

interface Limits {
  readonly steps: number;
  readonly actions: number;
  readonly threats: readonly Fighter[];
}

const NOBODY: readonly Fighter[] = [];

/** S10: the path that provokes least, then the shortest. */
function byPreference(a: Route, b: Route): number {
  return a.provoked.length - b.provoked.length || a.steps - b.steps || a.actions - b.actions;
}

function isNeedless(steps: number, actions: number, provoked: readonly Fighter[], rivals: readonly Route[]): boolean {
  for (const rival of rivals) {
    if (rival.steps > steps || rival.actions > actions) continue;
    if (rival.provoked === provoked || provokesNoMore(rival.provoked, provoked)) return true;
  }
  return false;
}

function provokesNoMore(foes: readonly Fighter[], than: readonly Fighter[]): boolean {
  return foes.length < than.length || foes.every((foe) => than.includes(foe));
}

/** S10: whom a route has provoked once it goes on to a hex. `near` threaten the hex that it leaves, and `next` the new one. */
function provokedBy(before: Route, near: readonly Fighter[], next: readonly Fighter[]): readonly Fighter[] {
  let { provoked } = before;
  for (const foe of near) if (!next.includes(foe)) provoked = [...provoked, foe];
  return provoked;
}

/** For each hex, its number among those that the latest search found. Simulations search so often that one array serves them all. */
const numbers = new Int16Array(PLACES);
const [NOT_FOUND, BARRED] = [-1, -2];

/**
 * S5: paths cross allies, not opponents. A hex keeps several routes, since the safer may be too long to go on.
 * They come hex by hex, in the order in which the hexes were found.
 */
function explore(state: Seals, mover: Fighter, limits: Limits): Route[][] {
  const arena = arenaOf(state);
  numbers.fill(NOT_FOUND);
  numbers[mover.at] = 0;
  for (const { at } of opponentsOf(state, mover)) numbers[at] = BARRED;
  const queue: Route[] = [stayingPut(mover)];
  const found = [[...queue]];
  const threatsAt = limits.threats.length > 0 ? threatMap(state, limits.threats) : undefined;
  const isFlat = state.field.ladders.length === 0;
  for (const before of queue) {
    if (before.steps >= limits.steps) continue;
    let near = threatsAt?.(before.to) ?? NOBODY;
    if (near.length > 0 && before.provoked.length > 0) near = near.filter((foe) => !before.provoked.includes(foe));
    for (const to of arena.exits(before.to)) {
      const number = numbers[to] ?? BARRED;
      if (number === BARRED) continue;
      const rivals = number === NOT_FOUND ? undefined : found[number];
      // Most steps lead back to a hex that is had for less, which shows before their cost is worked out.
      if (rivals && isNeedless(before.steps + 1, before.actions, before.provoked, rivals)) continue;
      const steps = before.steps + stepsToEnter(state, to);
      const actions = before.actions + (isFlat ? 0 : actionsToStep(arena, before.to, to));
      if (steps > limits.steps || actions > limits.actions) continue;
      const provoked = threatsAt && near.length > 0 ? provokedBy(before, near, threatsAt(to)) : before.provoked;
      if (rivals && isNeedless(steps, actions, provoked, rivals)) continue;
      const route = { to, before, steps, actions, provoked };
      if (rivals) rivals.push(route);
      else numbers[to] = found.push([route]) - 1;
      queue.push(route);
    }
  }
  return found;
}

/** The preferred route to every hex where the mover can stop now. The unseen are no part of it. */
export function routesOf(state: Seals, mover: Fighter): Route[] {
  const steps = stepsLeft(mover);
  const isNear = ({ at, weapons }: Fighter) =>
    weapons.some((weapon) => isMelee(weapon) && hexes.distance(at, mover.at) < steps + weapon.range);
  const threats = steps > 0 ? threatsTo(state, mover).filter((foe) => isNear(foe) && !isUnseen(foe)) : NOBODY;
  const found = explore(state, mover, { steps, actions: actionsLeft(mover), threats });
  for (const other of state.combatants)
    if (takesUpRoom(other) && isSeenBy(mover.side, other)) numbers[other.at] = BARRED;
  const preferred: Route[] = [];
  for (const routes of found) {
    const route = routes.reduce(preferredOf);
    if (numbers[route.to] !== BARRED) preferred.push(route);
  }
  return preferred;
}

function preferredOf(a: Route, b: Route): Route {
  return byPreference(a, b) <= 0 ? a : b;
}

/** The shortest route, whatever it costs. */
export function shortestRoute(state: Seals, mover: Fighter, to: Place): Route | undefined {
  const limits = { steps: Number.POSITIVE_INFINITY, actions: Number.POSITIVE_INFINITY, threats: [] };
  return explore(state, mover, limits)
    .find(([first]) => first?.to === to)
    ?.reduce(preferredOf);
}

export function stayingPut(mover: Fighter): Route {
  return { to: mover.at, before: undefined, steps: 0, actions: 0, provoked: NOBODY };
}

export function pathOf({ before, to }: Route): Place[] {
  return before ? [...pathOf(before), to] : [];
}

/** Steps on foot. Where there is no way, the nearer hex still counts as closer. */
export function stepsBetween(state: Seals, from: Place, goal: Place): number {
  const steps = arenaOf(state).steps(from, goal);
  return steps < UNREACHABLE ? steps : UNREACHABLE + hexes.distance(from, goal);
}

/** The route that ends next to `goal`, or else closest to it, if that gets the mover any closer. */
export function approach(state: Seals, mover: Fighter, routes: readonly Route[], goal: Place): Route | undefined {
  // The foot of a ladder is next to whoever is at its top (S5), but is not yet the top itself.
  const isTaken = seenAt(state, mover.side, goal) !== undefined;
  const isThere = (place: Place) => (isTaken ? isJoined(state, place, goal) : arenaOf(state).isLevel(place, goal));
  const left = (place: Place) => Math.max(1, stepsBetween(state, place, goal) + (isThere(place) ? 0 : 0.5));
  let best: Route | undefined;
  let least = left(mover.at);
  for (const route of routes) {
    const steps = left(route.to);
    if (steps > least || (steps === least && !(best && byPreference(route, best) < 0))) continue;
    best = route;
    least = steps;
  }
  return best;
}

/** Where a move ends that is meant for a place, however far that is. */
export function stopOnWayTo(
  state: Seals,
  mover: Fighter,
  goal: Place,
  routes: readonly Route[] = routesOf(state, mover),
): Place | undefined {
  return (routes.find(({ to }) => to === goal) ?? approach(state, mover, routes, goal))?.to;
}
