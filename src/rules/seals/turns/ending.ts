import type { Order } from "../../../engine/game/orders.ts";
import type { Objection } from "../../../engine/refusal.ts";
import { loot, shareCoins } from "../../skirmish/ending/coins.ts";
import { partyOf } from "../../skirmish/model/state.ts";
import type { SealsPlay } from "../model/events.ts";
import { inOrder } from "./initiative.ts";

/** S6: the coins are shared as in quest. S19: a summoned monster has no share. */
export function lootInOrder(play: SealsPlay, order: Order<"loot">): Objection {
  return loot(play, order, inOrder(partyOf(play.state)));
}

/** `/combat end` in the aftermath shares the coins. */
export function end(play: SealsPlay): Objection {
  if (play.state.phase === "aftermath") shareCoins(play, inOrder(partyOf(play.state)));
  else play.emit({ type: "closed", winner: null });
  return undefined;
}
