import { hexes } from "../../../geometry/hexes.ts";
import { UNREACHABLE } from "../../../geometry/layout.ts";
import { PLACES, type Place } from "../../../geometry/place.ts";
import { doorsShutTo } from "../../skirmish/ground/things.ts";
import { hasLava, wadesFrom } from "../../skirmish/model/lava.ts";
import { occupantOf, takesUpRoom } from "../../skirmish/model/state.ts";
import { isSeenBy, isUnseen, opponentsOf, seenAt } from "../../skirmish/model/unseen.ts";
import { threatMap, threatsTo } from "../combat/opportunity.ts";
import { actionsToStep, arenaOf, isJoined, stepsToEnter } from "../model/arena.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";

/** One way to a hex, and what it costs. */
export interface Route {
  readonly to: Place;
  readonly before?: Route;
  readonly steps: number;
  readonly actions: number;
  readonly provoked: readonly Fighter[];
  /** The route to the same hex that the search found before this one. */
  readonly earlier?: Route;
}

interface Limits {
  readonly steps: number;
  readonly actions: number;
  /** Routes that can no longer get there are given up. */
  readonly goal: Place | undefined;
}

const NOBODY: readonly Fighter[] = [];

/** S10: the path that provokes least, then the shortest. */
function byPreference(a: Route, b: Route): number {
  return a.provoked.length - b.provoked.length || a.steps - b.steps || a.actions - b.actions;
}

/**
 * The ways through a crowd multiply with every foe, so a hex keeps at most so many routes that differ only in whom they
 * provoke.
 */
const MOST_ALIKE = 8;

function outdoes(rival: Route, steps: number, actions: number, provoked: readonly Fighter[]): boolean {
  return rival.steps <= steps && rival.actions <= actions && provokesNoMore(rival.provoked, provoked);
}

function isNeedless(steps: number, actions: number, provoked: readonly Fighter[], latest: Route | undefined): boolean {
  let alike = 0;
  for (let rival = latest; rival; rival = rival.earlier) {
    if (rival.steps > steps || rival.actions > actions) continue;
    if (provokesNoMore(rival.provoked, provoked)) return true;
    if (rival.provoked.length === provoked.length && ++alike === MOST_ALIKE) return true;
  }
  return false;
}

function provokesNoMore(foes: readonly Fighter[], than: readonly Fighter[]): boolean {
  if (foes === than) return true;
  if (foes.length !== than.length) return foes.length < than.length;
  for (const foe of foes) if (!than.includes(foe)) return false;
  return true;
}

/** S10: whom a route has provoked once it goes on to a hex. `near` threaten the hex that it leaves, and `next` the new one. */
function provokedBy(before: Route, near: readonly Fighter[], next: readonly Fighter[]): readonly Fighter[] {
  let { provoked } = before;
  for (const foe of near) if (!next.includes(foe) && !provoked.includes(foe)) provoked = [...provoked, foe];
  return provoked;
}

/**
 * For each hex, its index in the lists of the search that is under way. Simulations search so often that one array
 * serves them all.
 */
const numbers = new Int16Array(PLACES);
const [NOT_FOUND, BARRED] = [-1, -2];

/**
 * S5: paths cross allies, not opponents. A hex keeps several routes, since the safer may be too long to go on.
 * This gives the preferred one to each hex, in the order in which the hexes were found.
 */
function explore(state: Seals, mover: Fighter, threats: readonly Fighter[], limits: Limits): Route[] {
  const arena = arenaOf(state);
  numbers.fill(NOT_FOUND);
  numbers[mover.at] = 0;
  for (const { at } of opponentsOf(state, mover)) numbers[at] = BARRED;
  if (state.field.keys) for (const door of doorsShutTo(state, mover)) numbers[door] = BARRED;
  const start = stayingPut(mover);
  const queue = [start];
  const latest = [start];
  const preferred = [start];
  const threatsAt = threatMap(state, threats);
  const isSlowed = state.seals.some(({ slowed }) => slowed.length > 0);
  for (const before of queue) {
    if (before.steps >= limits.steps) continue;
    const near = threatsAt[before.to];
    for (const to of arena.exits(before.to)) {
      const number = numbers[to] ?? BARRED;
      if (number === BARRED) continue;
      const earlier = number === NOT_FOUND ? undefined : latest[number];
      // Most steps lead to a hex that already has a better route. That can be seen without working out their cost.
      if (earlier && outdoes(preferred[number] ?? earlier, before.steps + 1, before.actions, before.provoked)) continue;
      const steps = before.steps + (isSlowed ? stepsToEnter(state, to) : 1);
      const toGo = limits.goal === undefined ? 0 : hexes.distance(to, limits.goal);
      const actions = before.actions + actionsToStep(arena, before.to, to);
      if (steps + toGo > limits.steps || actions > limits.actions) continue;
      const provoked = near ? provokedBy(before, near, threatsAt[to] ?? NOBODY) : before.provoked;
      if (isNeedless(steps, actions, provoked, earlier)) continue;
      const route = { to, before, steps, actions, provoked, earlier };
      queue.push(route);
      if (earlier) {
        latest[number] = route;
        if (byPreference(route, preferred[number] ?? route) < 0) preferred[number] = route;
      } else {
        numbers[to] = latest.push(route) - 1;
        preferred.push(route);
      }
    }
  }
  return preferred;
}

/** The routes to where the mover can stop, within so many steps. They are planned as if unseen opponents were not there. */
function routesWithin(state: Seals, mover: Fighter, steps: number, goal?: Place): Route[] {
  if (steps === 0) return [];
  const threats = threatsTo(state, mover, steps).filter((foe) => !isUnseen(foe));
  const found = explore(state, mover, threats, { steps, actions: actionsLeft(mover), goal });
  for (const other of state.combatants) if (takesUpRoom(other) && isSeenBy(mover, other)) numbers[other.at] = BARRED;
  return found.filter(({ to }) => numbers[to] !== BARRED);
}

/** The preferred route to every hex where the mover can stop now. */
export function routesOf(state: Seals, mover: Fighter): Route[] {
  return routesWithin(state, mover, stepsLeft(mover));
}

/** Where the mover can stop now, nearest first. */
export function reachOf(state: Seals, mover: Fighter): Place[] {
  return routesOf(state, mover).map(({ to }) => to);
}

/** The routes to where the mover can stop only by going through lava. */
export function wadesOf(state: Seals, mover: Fighter): Route[] {
  if (!hasLava(state.field)) return [];
  const [arena, steps] = [arenaOf(state), stepsLeft(mover)];
  const barred = [...opponentsOf(state, mover).map(({ at }) => at), ...doorsShutTo(state, mover)];
  const exits = (from: Place) =>
    arena
      .exitsAtAnyCost(from)
      .filter((to) => !barred.includes(to) && actionsToStep(arena, from, to) <= actionsLeft(mover));
  const threatsAt = threatMap(
    state,
    threatsTo(state, mover, steps).filter((foe) => !isUnseen(foe)),
  );
  const stepOn = (before: Route, to: Place): Route => ({
    to,
    before,
    steps: before.steps + stepsToEnter(state, to),
    actions: before.actions + actionsToStep(arena, before.to, to),
    provoked: provokedBy(before, threatsAt[before.to] ?? NOBODY, threatsAt[to] ?? NOBODY),
  });
  return [...wadesFrom(state.field, mover.at, { exits, steps, stepsToEnter: (to) => stepsToEnter(state, to) }).values()]
    .map(({ path }) => path.reduce(stepOn, stayingPut(mover)))
    .filter(({ to, actions }) => actions <= actionsLeft(mover) && !seenAt(state, mover, to));
}

/** The one of `routesOf` that ends on a hex, without the search for all the others. */
export function routeTo(state: Seals, mover: Fighter, goal: Place): Route | undefined {
  const within = (steps: number) => routesWithin(state, mover, steps, goal).find(({ to }) => to === goal);
  const left = stepsLeft(mover);
  const fewest = Math.min(left, hexes.distance(mover.at, goal));
  const straight = within(fewest);
  // S10: only a straight way that provokes somebody can be bettered by a longer one.
  return fewest === left || straight?.provoked.length === 0 ? straight : within(left);
}

/** Mostly a neighbouring hex is free, and no search is needed. */
export function canMove(state: Seals, mover: Fighter): boolean {
  const steps = stepsLeft(mover);
  if (steps === 0) return false;
  const arena = arenaOf(state);
  const isOpen = (to: Place) =>
    stepsToEnter(state, to) <= steps &&
    arena.isLevel(mover.at, to) &&
    !occupantOf(state, to) &&
    !doorsShutTo(state, mover).includes(to);
  return arena.exits(mover.at).some(isOpen) || routesOf(state, mover).length > 0 || wadesOf(state, mover).length > 0;
}

/** The shortest route, whatever it costs. */
export function shortestRoute(state: Seals, mover: Fighter, goal: Place): Route | undefined {
  const limits = { steps: Number.POSITIVE_INFINITY, actions: Number.POSITIVE_INFINITY, goal: undefined };
  return explore(state, mover, NOBODY, limits).find(({ to }) => to === goal);
}

export function stayingPut(mover: Fighter): Route {
  return { to: mover.at, before: undefined, steps: 0, actions: 0, provoked: NOBODY, earlier: undefined };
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
  // S5: the foot of a ladder is near enough if the goal is somebody at its top, but not if the goal is that hex.
  const isTaken = seenAt(state, mover, goal) !== undefined;
  const isThere = (place: Place) => (isTaken ? isJoined(state, place, goal) : arenaOf(state).isLevel(place, goal));
  const left = (place: Place) => Math.max(1, stepsBetween(state, place, goal) + (isThere(place) ? 0 : 0.5));
  let best: Route | undefined;
  let least = left(mover.at);
  for (const route of routes) {
    if (stepsBetween(state, route.to, goal) > least) continue;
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
