import type { Order } from "../../../engine/game/orders.ts";
import { namesOf } from "../../../engine/names.ts";
import { allOf } from "../../../engine/phrase.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { loot, shareCoins } from "../../skirmish/ending/coins.ts";
import { isOfParty, partyOf, stands } from "../../skirmish/model/state.ts";
import { canFriendsHeal, faintedHeroes, reviveTheFainted } from "../actions/khumaar.ts";
import type { QuestPlay } from "../model/events.ts";
import { heroesInOrder } from "../model/turns.ts";

/** Q13: Khumaar comes once the friends can heal no more. With every hero gone, nobody is left to loot. */
export function settleAftermath(play: QuestPlay): void {
  if (!canFriendsHeal(play.state)) reviveTheFainted(play);
  if (!partyOf(play.state).some(stands)) play.emit({ type: "closed", winner: "heroes" });
}

/** Q13: the coins wait until nobody lies fainted. */
export function lootOnceHealed(play: QuestPlay, order: Order<"loot">): Objection {
  const fainted = play.state.phase === "aftermath" ? faintedHeroes(play.state) : [];
  if (fainted.length > 0) return refuse("quest-heal-before-loot", { names: allOf(namesOf(fainted)) });
  return loot(play, order, heroesInOrder(play.state).filter(isOfParty));
}

/** Q13: `/combat end` in the aftermath calls Khumaar if needed, and shares the coins. */
export function end(play: QuestPlay): Objection {
  if (play.state.phase === "aftermath") {
    reviveTheFainted(play);
    shareCoins(play, heroesInOrder(play.state).filter(isOfParty));
  } else {
    play.emit({ type: "closed", winner: null });
  }
  return undefined;
}
