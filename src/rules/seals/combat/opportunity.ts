import { hexes } from "../../../board/hexes.ts";
import type { Place } from "../../../board/place.ts";
import { isUnseen } from "../../skirmish/unseen.ts";
import { reaches } from "../model/arena.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { isAlert } from "../model/stats.ts";
import { longestMelee, opportunityWeapon } from "../model/weapons.ts";
import type { Strike } from "./strike.ts";

/** S10: the opponents who still have their opportunity attack this round. The unseen provoke nothing. */
export function threatsTo(state: Seals, mover: Fighter): Fighter[] {
  if (isUnseen(mover)) return [];
  return state.combatants.filter((other) => other.side !== mover.side && isAlert(other) && !other.spent.opportunity);
}

export function threatens(state: Seals, striker: Fighter, place: Place): boolean {
  return reaches(state, longestMelee(striker.weapons), striker.at, place);
}

/** S10: leaving melee reach provokes, and moving within it does not. */
export function provokes(state: Seals, striker: Fighter, from: Place, to: Place): boolean {
  return threatens(state, striker, from) && !threatens(state, striker, to);
}

/** S10: never aimed and never an ambush. */
export function opportunityAttack(attacker: Fighter, target: Fighter): Strike {
  const weapon = opportunityWeapon(attacker.weapons, hexes.distance(attacker.at, target.at));
  return { attacker, target, weapon, aim: 0, manner: "opportunity" };
}

/** Who among some strikers threatens a hex. It works each hex out once, for a search that asks again and again. */
export function threatMap(state: Seals, strikers: readonly Fighter[]): (place: Place) => readonly Fighter[] {
  const armed = strikers.map((striker) => ({ striker, weapon: longestMelee(striker.weapons) }));
  const known = new Map<Place, Fighter[]>();
  return (place) => {
    let threats = known.get(place);
    if (!threats) {
      threats = [];
      for (const { striker, weapon } of armed) if (reaches(state, weapon, striker.at, place)) threats.push(striker);
      known.set(place, threats);
    }
    return threats;
  };
}
