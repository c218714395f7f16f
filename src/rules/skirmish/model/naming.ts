import { byName, freshNames, type Named, withoutNumber } from "../../../engine/names.ts";
import type { AnyPlay } from "./events.ts";
import { isMet } from "./fog.ts";
import type { Combatant, Skirmish } from "./state.ts";

// Names and numbers are given out as if the hidden, and those yet to be met under fog, were not there, so that none of them tells of an ambush.

export function unhidden<C extends Combatant>(state: Skirmish<C>): C[] {
  return state.combatants.filter((each) => !each.hidden && isMet(state, each));
}

/** Their name without the number that they have only while they hide. */
export function kindOf({ name, isNumbered }: Combatant): string {
  return isNumbered ? withoutNumber(name) : name;
}

/** A hidden enemy gives up their name, since a refusal would give them away. */
export function freeName(play: AnyPlay, name: string): void {
  const { combatants } = play.state;
  const namesake = byName(name, combatants);
  if (!namesake) return;
  const kind = kindOf(namesake);
  const [other = name] = freshNames(kind, 1, combatants);
  play.emit({ type: "renamed", who: namesake.id, name: other, isNumbered: other !== kind });
}

/** Brings a hidden enemy into sight, under the number that a newcomer would get. */
export function unhide(play: AnyPlay, enemy: Combatant): void {
  const [name = enemy.name] = freshNames(kindOf(enemy), 1, unhidden(play.state));
  if (enemy.isNumbered && name !== enemy.name) {
    freeName(play, name);
    play.emit({ type: "renamed", who: enemy.id, name });
  }
  play.emit({ type: "revealed", who: enemy.id });
}

/** A saved encounter spells out the numbers that its enemies had. */
export function isNumberedAs(name: string, block: Named): boolean {
  return name !== block.name && withoutNumber(name) === block.name;
}
