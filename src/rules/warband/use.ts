import { byName } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { cardsAtHand, playCard } from "./cards.ts";
import { isCard } from "./decks.ts";
import { distinct } from "./distinct.ts";
import { usePower } from "./powers.ts";
import { type Card, type Character, named, type Power, type Warband, type WarbandPlay } from "./state.ts";
import { checkUndrawn } from "./turns.ts";

/** All that `/use` can name. A power wins over a card of the same name. */
export function usablesOf(state: Warband, user: Character): (Power | Card)[] {
  return distinct([...(state.drawn.length > 0 ? [] : user.powers), ...cardsAtHand(state, user)]);
}

export function use(play: WarbandPlay, order: Order<"use">): Objection {
  const user = named(play.state, order.actor);
  const usables = usablesOf(play.state, user);
  const passive = byName(order.what, usables) ? undefined : byName(order.what, user.passives);
  if (passive) return refuse("warband-power-passive", { power: passive.name });
  const what = play.find(order.what, usables, "item");
  // The finder's own refusal would list the hand.
  if (what instanceof Refusal) return checkUndrawn(play.state) ?? refuse("warband-nothing-to-use", { name: user.name });
  if (isCard(what)) return playCard(play, user, what, order);
  if (order.replace !== undefined) return refuse("warband-nothing-to-replace", { name: user.name });
  return usePower(play, user, what, order.target);
}
