import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { setCommonValues } from "../../skirmish/actions/life.ts";
import { named } from "../../skirmish/model/state.ts";
import type { QuestPlay } from "../model/events.ts";

/** `/gm set`. A new initiative counts from the heroes' next phase. */
export function set(play: QuestPlay, order: Order<"set">): Objection {
  const target = named(play.state, order.who);
  const { initiative } = order.values;
  if (initiative !== undefined && target.initiative === null)
    return refuse("quest-no-initiative", { name: target.name });
  const objection = setCommonValues(play, order);
  if (!objection && initiative !== undefined) play.emit({ type: "initiative", who: target.id, value: initiative });
  return objection;
}
