import { hexes } from "../../../../geometry/hexes.ts";
import { UNREACHABLE } from "../../../../geometry/layout.ts";
import type { Place } from "../../../../geometry/place.ts";
import { isUnseen } from "../../../skirmish/model/unseen.ts";
import { arenaOf, isBeside, isInRange, reaches } from "../../model/arena.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { opportunityWeapon } from "../../model/weapons.ts";
import { type Route, stepsBetween } from "../../movement/routes.ts";
import { shootingRange, underFire } from "./shooting.ts";

import { wayTo } from "./ways.ts";

/** Where somebody wants to stand, apart from what they can do there in this turn. */
interface Stance {
  /** To stay in range, to get there, or with no way there to stay out of fire. */
  readonly aim: "hold" | "close" | "cover";
  /** How good a place is for that aim, counted in hexes. */
  readonly worthOf: (place: Place) => number;
}

/** Of two hexes that are equally safe, the one nearer to a foe is better. It counts this little, so that cover comes first. */
const WAITING = 1 / 16;
/**
 * Not to hand a foe the first blow is worth so many hexes. That holds only in the first rounds, or two sides would wait
 * for each other.
 */
const WARY = { rounds: 2, hexes: 5 };

export function stanceOf(state: Seals, mover: Fighter, foes: readonly Fighter[], routes: readonly Route[]): Stance {
  const { layout } = arenaOf(state);
  const range = shootingRange(state, mover, mover.at);
  const weapon = opportunityWeapon(mover.weapons);
  const isShooter = range > 1;
  const isPost = (place: Place): boolean => {
    for (const { at } of foes) {
      if (isShooter ? isInRange(state, place, at, range) : reaches(state, weapon, place, at)) return true;
    }
    return false;
  };
  if (isPost(mover.at) || (isShooter && routes.some(({ to }) => isPost(to)))) {
    // A shooter stands as far from the nearest foe as the range allows.
    return { aim: "hold", worthOf: (place) => (!isPost(place) ? -1 : isShooter ? nearestOf(foes, place) : 0) };
  }
  const posts: Place[] = [];
  if (isShooter || weapon.range > 1) posts.push(...layout.floor.filter(isPost));
  else for (const { at } of foes) for (const to of layout.exits(at)) if (reaches(state, weapon, to, at)) posts.push(to);
  const toPost = wayTo(state, mover, posts);
  if (toPost(mover.at) < UNREACHABLE) {
    const isWary = canWaitFor(state, mover, foes) && !routes.some(({ to }) => isPost(to));
    const riskOf = (place: Place) => (isWary && canBeCharged(state, place, foes) ? WARY.hexes : 0);
    return { aim: "close", worthOf: (place) => -toPost(place) - riskOf(place) };
  }

  const isUnderFire = underFire(state, foes);
  const toCover = wayTo(
    state,
    mover,
    layout.floor.filter((place) => !isUnderFire(place)),
  );
  const hasCover = toCover(mover.at) < UNREACHABLE;
  return {
    aim: hasCover && isUnderFire(mover.at) ? "cover" : "close",
    worthOf: (place) => -(hasCover ? toCover(place) : 0) - WAITING * stepsToWait(state, foes, place),
  };
}

function canWaitFor(state: Seals, mover: Fighter, foes: readonly Fighter[]): boolean {
  if (state.round > WARY.rounds || isUnseen(mover) || canBeCharged(state, mover.at, foes)) return false;
  return !hasPistols(foes);
}

/** S20: pistols fire for no action, so to wait for their bearer only gives them another volley. */
export function hasPistols(foes: readonly Fighter[]): boolean {
  return foes.some(({ weapons }) => weapons.some(({ kind }) => kind === "pistol"));
}

function canBeCharged(state: Seals, place: Place, foes: readonly Fighter[]): boolean {
  return foes.some(
    ({ at, block, weapons }) => stepsBetween(state, place, at) <= block.move + opportunityWeapon(weapons).range,
  );
}

function nearestOf(foes: readonly Fighter[], place: Place): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const { at } of foes) nearest = Math.min(nearest, hexes.distance(place, at));
  return nearest;
}

/**
 * How far a place is from the foes, for somebody who can get at none of them. Right beside a foe counts as farther,
 * since they would be in the way there.
 */
function stepsToWait(state: Seals, foes: readonly Fighter[], place: Place): number {
  let least = Number.POSITIVE_INFINITY;
  for (const { at } of foes) {
    least = Math.min(least, (stepsBetween(state, place, at) % UNREACHABLE) + (isBeside(place, at) ? 2 : 0));
  }
  return least;
}
