import { hexes } from "../../../board/hexes.ts";
import type { Place } from "../../../board/place.ts";
import { harms } from "../../../engine/effects.ts";
import { opportunityAttack } from "../combat/opportunity.ts";
import { isConcentrating } from "../magic/concentration.ts";
import { checkElement, surchargeAt } from "../magic/elements.ts";
import { arenaOf, isBeside, isInRange, reaches } from "../model/arena.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";
import { isMelee, opportunityWeapon } from "../model/weapons.ts";
import { type Route, routesOf, stayingPut, stepsBetween } from "../movement/routes.ts";
import { bestAttacksFrom } from "./attacks.ts";
import { worthOfSealsFrom } from "./magic.ts";
import { worthOfStrike } from "./worth.ts";

/** What one hex nearer to the right distance is worth, and what a step costs, so that nobody moves for nothing. */
const A_HEX = 0.1;
const A_STEP = 0.001;

/** The hex to go to now, if one is better than staying. Each move uses up steps, so this cannot go on for ever. */
export function bestPlace(state: Seals, mover: Fighter, foes: Fighter[]): Place | undefined {
  if (stepsLeft(mover) === 0) return undefined;
  const magic = worthOfSealsFrom(state, mover, foes);
  const range = preferredRange(state, mover);
  const worthOf = (route: Route): number => {
    const { to, steps, actions, provoked } = route;
    const left = actionsLeft(mover) - actions;
    const seals = left > 0 || isConcentrating(state) ? magic(to) : 0;
    let worth = bestAttacksFrom(state, mover, foes, route, left).worth + seals - steps * A_STEP;
    for (const foe of provoked) worth -= worthOfStrike(opportunityAttack(foe, mover));
    return worth + A_HEX * (range > 1 ? standingOff(state, foes, to, range) : closingIn(state, mover, foes, to));
  };
  let [best, most] = [undefined as Place | undefined, worthOf(stayingPut(mover))];
  for (const route of routesOf(state, mover)) {
    const worth = worthOf(route);
    if (worth > most) [best, most] = [route.to, worth];
  }
  return best;
}

/** The longest range at which somebody can do harm without melee. */
function preferredRange(state: Seals, { weapons, spells, block, at }: Fighter): number {
  const seals = spells.filter(
    (seal) =>
      seal.effects.some(({ kind }) => kind === "damage") &&
      harms(seal) &&
      !checkElement(state.field, seal) &&
      seal.cost + surchargeAt(state.field, at, seal) <= block.concentration,
  );
  return Math.max(1, ...[...weapons.filter((weapon) => !isMelee(weapon)), ...seals].map(({ range }) => range));
}

function closingIn(state: Seals, mover: Fighter, foes: Fighter[], place: Place): number {
  const weapon = opportunityWeapon(mover.weapons);
  let least = Number.POSITIVE_INFINITY;
  for (const { at } of foes) {
    // Two who meet at a ladder cannot reach each other, so one must make way.
    const isStuck = isBeside(place, at) && !arenaOf(state).isLevel(place, at);
    const steps = reaches(state, weapon, place, at) ? 0 : stepsBetween(state, place, at) + (isStuck ? 2 : 0);
    least = Math.min(least, steps);
  }
  return -least;
}

/** With somebody in range, as far from the nearest as can be. Otherwise, towards them. */
function standingOff(state: Seals, foes: Fighter[], place: Place, range: number): number {
  let [nearest, steps, hasShot] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, false];
  for (const { at } of foes) {
    nearest = Math.min(nearest, hexes.distance(place, at));
    steps = Math.min(steps, stepsBetween(state, place, at));
    hasShot ||= isInRange(state, place, at, range);
  }
  return hasShot ? nearest : -steps;
}
