import { describeEffects } from "../../../engine/effects/effects.ts";
import type { Order } from "../../../engine/game/orders.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { say } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { heal, POTION } from "../../skirmish/actions/life.ts";
import { isHurt, named } from "../../skirmish/model/state.ts";
import { knownTo } from "../../skirmish/model/unseen.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { checkActions } from "../model/stats.ts";

/** S5 */
export const POTION_LIFE = 5;
const POTION_ACTIONS = 1;

export function checkPotion(drinker: Fighter, actions: number = POTION_ACTIONS): Objection {
  if (drinker.potions === 0) return refuse("no-potions", { name: drinker.name });
  return isHurt(drinker) ? checkActions(drinker, actions) : refuse("unhurt", { name: drinker.name });
}

/** S5: outside a fight there are no actions to spend. */
function costIn({ phase }: Seals): number {
  return phase === "fight" ? POTION_ACTIONS : 0;
}

export function potionOptions(state: Seals, drinker: Fighter): Option[] {
  if (checkPotion(drinker, costIn(state))) return [];
  const { name } = drinker;
  const note = describeEffects([{ kind: "heal", amount: POTION_LIFE }]);
  return [{ action: { verb: "use", actor: name, what: POTION }, label: say("option-potion", { name }), note }];
}

/** S5: a potion heals its drinker, up to the maximum. */
export function drink(play: SealsPlay, order: Order<"use">): Objection {
  const { state } = play;
  const drinker = named(state, order.actor);
  const item = play.find(order.what, [{ name: POTION }], "item");
  if (item instanceof Refusal) return item;
  const target = play.find(order.target ?? drinker.name, knownTo(state, drinker), "combatant");
  if (target instanceof Refusal) return target;
  const objection = target === drinker ? checkPotion(drinker, costIn(state)) : refuse("seals-potion-for-drinker");
  if (objection) return objection;

  play.emit({ type: "potion-drunk", who: drinker.id, actions: costIn(state) });
  heal(play, drinker, POTION_LIFE);
  return undefined;
}
