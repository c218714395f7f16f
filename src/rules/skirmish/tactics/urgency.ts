import { subjectOf } from "../ending/goals.ts";
import { chiefOf, conductOf } from "../enemies/characters.ts";
import { distance } from "../model/field.ts";
import { type Combatant, type Skirmish, stands } from "../model/state.ts";

/** The fight is lost with the ward. A boss counts for only a little more, since to run at one leaves their escort free to strike. */
const URGENCY = { ward: 3, besideWard: 3, nearestToWard: 2, boss: 1.5 };

/** For how many times more a skilled hero counts what they do for a friend or to an enemy, because of the goal. */
export function urgencyOf(state: Skirmish, actor: Combatant, target: Combatant): number {
  if (actor.side !== "heroes" || !state.goal) return 1;
  const ward = subjectOf(state, "protect");
  if (target.side === "heroes") return target === ward ? URGENCY.ward : 1;
  const forWard = ward ? urgencyForWard(state, ward, target) : 1;
  return isDecisive(state, target) ? forWard * URGENCY.boss : forWard;
}

function urgencyForWard({ field, combatants }: Skirmish, ward: Combatant, enemy: Combatant): number {
  const away = distance(field, enemy.at, ward.at);
  if (away <= 1) return URGENCY.besideWard;
  const isNearer = (hero: Combatant) =>
    hero.side === "heroes" && stands(hero) && distance(field, enemy.at, hero.at) < away;
  return combatants.some(isNearer) ? 1 : URGENCY.nearestToWard;
}

/** Whether their fall wins the fight, or puts others to flight. */
function isDecisive(state: Skirmish, enemy: Combatant): boolean {
  if (enemy.id === state.goal?.defeat) return true;
  return state.combatants.some((each) => stands(each) && conductOf(each).fleesWithoutChief) && enemy === chiefOf(state);
}
