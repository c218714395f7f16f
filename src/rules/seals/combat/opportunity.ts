import { hexes } from "../../../geometry/hexes.ts";
import { lastPlace, type Place } from "../../../geometry/place.ts";
import { isUnseen } from "../../skirmish/model/unseen.ts";
import { arenaOf, reaches } from "../model/arena.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { isAlert } from "../model/stats.ts";
import { longestMelee, opportunityWeapon } from "../model/weapons.ts";
import type { Strike } from "./strike.ts";

/** S10: the opponents whom a move of so many steps could provoke. Each strikes once a round, and never at somebody unseen. */
export function threatsTo(state: Seals, mover: Fighter, steps: number): Fighter[] {
  if (isUnseen(mover)) return [];
  const isNear = ({ at, weapons }: Fighter) => hexes.distance(at, mover.at) < steps + longestMelee(weapons).range;
  return state.combatants.filter(
    (other) => other.side !== mover.side && isAlert(other) && !other.spent.opportunity && isNear(other),
  );
}

function threatens(state: Seals, striker: Fighter, place: Place): boolean {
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

/** For each hex, those of the strikers who threaten it. A hex that nobody threatens has no entry. */
export function threatMap(state: Seals, strikers: readonly Fighter[]): (readonly Fighter[] | undefined)[] {
  const { layout } = arenaOf(state);
  const threats: (Fighter[] | undefined)[] = new Array(lastPlace(state.field) + 1);
  for (const striker of strikers) {
    const weapon = longestMelee(striker.weapons);
    for (const place of weapon.range === 1 ? layout.exits(striker.at) : layout.floor) {
      if (reaches(state, weapon, striker.at, place)) threats[place] = [...(threats[place] ?? []), striker];
    }
  }
  return threats;
}
