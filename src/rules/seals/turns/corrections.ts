import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { parsePlace } from "../../../geometry/place.ts";
import { setCommonValues } from "../../skirmish/actions/life.ts";
import { place } from "../../skirmish/ground/placing.ts";
import { readPlace } from "../../skirmish/model/field.ts";
import { named } from "../../skirmish/model/state.ts";
import { isUnseen } from "../../skirmish/model/unseen.ts";
import { face, turn } from "../combat/facing.ts";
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

/** `/gm place`. Somebody who was turned before the start keeps looking at the same place, wherever they are put. */
export function placeAndTurn(play: SealsPlay, order: Order<"place">): Objection {
  const { state } = play;
  const fighter = named(state, order.who);
  const towards = order.facing === undefined ? undefined : readPlace(state.field, order.facing);
  if (towards instanceof Refusal) return towards;
  if (towards !== undefined) {
    const { name } = fighter;
    // Whether they stand on that very place would tell the GM where an invisible hero is.
    if (order.at === undefined && fighter.side === "heroes" && isUnseen(fighter))
      return refuse("facing-invisible", { name });
    if (towards === (order.at === undefined ? fighter.at : parsePlace(order.at, state.field)))
      return refuse("facing-own-place", { name });
  }
  const objection = place(play, order);
  if (objection) return objection;
  if (towards !== undefined) turn(play, fighter, towards);
  else if (state.phase === "setup" && fighter.turnedTo !== undefined) face(play, fighter, fighter.turnedTo);
  return undefined;
}
