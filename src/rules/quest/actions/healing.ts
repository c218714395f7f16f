import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { heal, POTION } from "../../skirmish/actions/life.ts";
import { tryTargets } from "../../skirmish/actions/targets.ts";
import { isHurt, named, onSide, stands } from "../../skirmish/model/state.ts";
import { isSeenBy, knownTo } from "../../skirmish/model/unseen.ts";
import type { QuestPlay } from "../model/events.ts";
import type { Fighter, Quest } from "../model/state.ts";
import { endTurn } from "../model/turns.ts";
import { checkRange, isInRange } from "./targets.ts";

/** Q11 */
export const POTION_LIVES = 2;

/** Q10: the fainted cannot be healed until the fight is decided, unless the house rule wakes heroes, as it does on easy. */
export function canBeHealed(state: Quest, target: Fighter): boolean {
  if (stands(target)) return isHurt(target);
  const wakes = state.houseRules.includes("healing-wakes") || state.difficulty === "easy";
  return target.side === "heroes" && (state.phase !== "fight" || wakes);
}

export function checkPatient(state: Quest, target: Fighter): Objection {
  if (canBeHealed(state, target)) return undefined;
  return stands(target) ? refuse("unhurt", { name: target.name }) : refuse("quest-cannot-wake", { name: target.name });
}

/** Q11: the user or a neighbouring ally. Q13: in the aftermath and between fights, at any distance. */
export function patientsOf(state: Quest, giver: Fighter): Fighter[] {
  if (giver.potions === 0) return [];
  const isNear = ({ at }: Fighter) => state.phase !== "fight" || isInRange(state, giver.at, at, 1);
  return onSide(state, giver.side).filter((ally) => isSeenBy(giver, ally) && canBeHealed(state, ally) && isNear(ally));
}

export function givePotion(play: QuestPlay, order: Order<"use">): Objection {
  const { state } = play;
  const giver = named(state, order.actor);
  const item = play.find(order.what, [{ name: POTION }], "item");
  if (item instanceof Refusal) return item;
  if (giver.potions === 0) return refuse("no-potions", { name: giver.name });
  const target = order.target === undefined ? giver : play.find(order.target, knownTo(state, giver), "combatant");
  if (target instanceof Refusal) return target;
  const patients = patientsOf(state, giver);
  if (!patients.includes(target)) {
    const objection =
      target.side === giver.side && (checkPatient(state, target) ?? checkRange(state, giver.at, target, 1));
    return (objection || refuse("target-is-opponent", { name: target.name })).hint(tryTargets(patients));
  }

  play.emit({ type: "potion-given", who: giver.id, target: target.id });
  heal(play, target, POTION_LIVES);
  endTurn(play, giver);
  return undefined;
}
