import type { Order } from "../../../engine/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { setCommonValues } from "../../skirmish/life.ts";
import { named } from "../../skirmish/state.ts";
import type { SealsPlay } from "../model/events.ts";
import { actionsLeft } from "../model/stats.ts";
import { setInitiative } from "./initiative.ts";

/** `/gm set`. `actions` are those left this round. */
export function set(play: SealsPlay, order: Order<"set">): Objection {
  const target = named(play.state, order.who);
  const { initiative, actions } = order.values;
  if (actions !== undefined && play.state.phase !== "fight") return refuse("seals-actions-outside-fight");
  const objection = setCommonValues(play, order);
  if (objection) return objection;
  if (initiative !== undefined) setInitiative(play, target, initiative);
  if (actions !== undefined) {
    const spent = target.spent.actions + actionsLeft(target) - actions;
    play.emit({ type: "actions-set", who: target.id, actions, spent });
  }
  return undefined;
}
