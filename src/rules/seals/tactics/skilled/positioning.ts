import type { Place } from "../../../../geometry/place.ts";
import { opponentsOf } from "../../../skirmish/model/unseen.ts";
import { isBehind } from "../../combat/facing.ts";
import { opportunityAttack } from "../../combat/opportunity.ts";
import { isConcentrating } from "../../magic/concentration.ts";
import { reaches } from "../../model/arena.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { actionsLeft, stepsLeft } from "../../model/stats.ts";
import { opportunityWeapon } from "../../model/weapons.ts";
import { type Route, routesOf, stayingPut } from "../../movement/routes.ts";
import type { AttackPlanner } from "./attacks.ts";
import { footingOf } from "./footing.ts";
import { worthOfSealsFrom } from "./magic.ts";
import { shootingRange } from "./shooting.ts";
import { hasPistols, stanceOf } from "./stance.ts";
import { worthOfStrike } from "./worth.ts";

/** What one hex nearer to the right distance is worth, and what a step costs, so that nobody moves for nothing. */
const A_HEX = 0.1;
const A_STEP = 0.001;
/** What it costs somebody wary to stand where one more foe could get at them. */
const A_FOE = 3;
/** A ward lasts only as long as their guards do, so a blow that one of those provokes counts so many times. */
const AS_A_GUARD = 3;

/** The hex to go to now, if one is better than staying. Each move uses up steps, so this cannot go on for ever. */
export function bestPlace(state: Seals, mover: Fighter, foes: Fighter[], attacks: AttackPlanner): Place | undefined {
  if (stepsLeft(mover) === 0 || isSettled(state, mover, foes, attacks)) return undefined;
  const routes = routesOf(state, mover);
  if (routes.length === 0) return undefined;
  const magic = mover.spells.length > 0 ? worthOfSealsFrom(state, mover, foes) : undefined;
  const stance = stanceOf(state, mover, foes, routes);
  const most = actionsLeft(mover);
  const isWary = holdsBack(state, mover);
  const dangerAt = isWary ? footingOf(state, mover).dangerAt : () => 0;
  const caution = mover.side === "heroes" && state.goal?.protect !== undefined ? AS_A_GUARD : 1;
  const worthOf = (route: Route, toBeat: number): number => {
    const { to, steps, actions, provoked } = route;
    const left = most - actions;
    const seals = magic && (left > 0 || isConcentrating(state)) ? magic(to) : 0;
    let worth = attacks(route, left).worth + seals - steps * A_STEP + A_HEX * stance.worthOf(to) - A_FOE * dangerAt(to);
    for (const foe of provoked) if (worth > toBeat) worth -= caution * worthOfStrike(opportunityAttack(foe, mover));
    return worth;
  };
  let best: Place | undefined;
  // Whoever can strike from where they stand does so before they seek safety.
  const strikesFirst = isWary && attacks(stayingPut(mover), most).strike !== undefined;
  let toBeat = worthOf(stayingPut(mover), 0) + (strikesFirst ? A_FOE * dangerAt(mover.at) : 0);
  for (const route of routes) {
    const worth = worthOf(route, toBeat);
    if (worth <= toBeat) continue;
    best = route.to;
    toBeat = worth;
  }
  return best;
}

/** Whoever charges in the first round meets the other side alone. But a ward cannot wait, and nor can an ambush (S9). */
function holdsBack(state: Seals, mover: Fighter): boolean {
  if (state.round !== 1 || state.goal?.protect !== undefined) return false;
  const foes = opponentsOf(state, mover);
  return !hasPistols(foes) && !foes.every((foe) => isBehind(mover.at, foe));
}

/** Somebody who has just moved up to attack, or is in the middle of a melee, seldom gains by looking for a better hex. */
function isSettled(state: Seals, mover: Fighter, foes: Fighter[], attacks: AttackPlanner): boolean {
  const { steps, actions, shots } = mover.spent;
  if (actions === 0) {
    return steps > 0 && shots === 0 && attacks(stayingPut(mover), actionsLeft(mover)).strike !== undefined;
  }
  const weapon = opportunityWeapon(mover.weapons);
  return foes.some(({ at }) => reaches(state, weapon, mover.at, at)) && shootingRange(state, mover, mover.at) === 0;
}
