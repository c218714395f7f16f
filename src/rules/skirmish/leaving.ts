import type { Order } from "../../engine/orders.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";
import { type AnyPlay, named } from "./state.ts";

/** `/leave`. */
export function leave(play: AnyPlay, { user, who }: Order<"leave">): Objection {
  const leaving = play.state.combatants.filter(({ owner, name }) => owner === user.id && (who ?? name) === name);
  if (leaving.length === 0) return refuse("not-in-fight");
  for (const { id } of leaving) play.emit({ type: "departed", who: id, why: "left" });
  return undefined;
}

/** `/gm remove`. A removed enemy drops no coins. */
export function remove(play: AnyPlay, order: Order<"remove">): Objection {
  play.emit({ type: "departed", who: named(play.state, order.who).id, why: "removed" });
  return undefined;
}
