import type { Order } from "../../../engine/orders.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { heal, POTION } from "../../skirmish/life.ts";
import { isHurt, named } from "../../skirmish/state.ts";
import { knownTo } from "../../skirmish/unseen.ts";
import type { Fighter, SealsPlay } from "../model/state.ts";
import { checkActions } from "../model/stats.ts";

/** S5 */
export const POTION_LIFE = 5;
const POTION_ACTIONS = 1;

export function checkPotion(drinker: Fighter): Objection {
  if (drinker.potions === 0) return refuse("no-potions", { name: drinker.name });
  return isHurt(drinker) ? checkActions(drinker, POTION_ACTIONS) : refuse("unhurt", { name: drinker.name });
}

/** S5: a potion heals its drinker, up to the maximum. */
export function drink(play: SealsPlay, order: Order<"use">): Objection {
  const { state } = play;
  const drinker = named(state, order.actor);
  const item = play.find(order.what, [{ name: POTION }], "item");
  if (item instanceof Refusal) return item;
  const target = play.find(order.target ?? drinker.name, knownTo(state, drinker.side), "combatant");
  if (target instanceof Refusal) return target;
  const objection = target === drinker ? checkPotion(drinker) : refuse("seals-potion-for-drinker");
  if (objection) return objection;

  play.emit({ type: "potion-drunk", who: drinker.id, actions: POTION_ACTIONS });
  heal(play, drinker, POTION_LIFE);
  return undefined;
}
