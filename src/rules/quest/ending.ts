import { namesOf } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import { allOf } from "../../engine/phrase.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";
import { dropCoins, loot, shareCoins } from "../skirmish/coins.ts";
import { anyStands, onSide } from "../skirmish/state.ts";
import { revealTheLast } from "../skirmish/unseen.ts";
import { heroesInOrder } from "./initiative.ts";
import { canFriendsHeal, faintedHeroes, rescueTheParty, reviveTheFainted } from "./khumaar.ts";
import type { QuestPlay } from "./state.ts";
import { advance } from "./turns.ts";

/** Whatever an order did, sees whether the fight is decided, and otherwise who is next. */
export function settle(play: QuestPlay): void {
  const { state } = play;
  if (state.phase === "fight" && !anyStands(state, "enemies")) dropCoins(play);
  if (state.phase === "fight" && !anyStands(state, "heroes")) {
    if (onSide(state, "heroes").length > 0) rescueTheParty(play);
    else play.emit({ type: "closed", winner: "enemies" });
  }
  if (state.phase === "fight") {
    revealTheLast(play);
    advance(play);
  }
  if (state.phase === "aftermath") {
    if (!canFriendsHeal(state)) reviveTheFainted(play);
    if (!anyStands(state, "heroes")) play.emit({ type: "closed", winner: "heroes" });
  }
}

/** Q13: the coins wait until nobody lies fainted. */
export function lootOnceHealed(play: QuestPlay, order: Order<"loot">): Objection {
  const fainted = play.state.phase === "aftermath" ? faintedHeroes(play.state) : [];
  if (fainted.length > 0) return refuse("quest-heal-before-loot", { names: allOf(namesOf(fainted)) });
  return loot(play, order, heroesInOrder(play.state));
}

/** Q13: `/combat end` in the aftermath calls Khumaar if needed, and shares the coins. */
export function end(play: QuestPlay): Objection {
  if (play.state.phase === "aftermath") {
    reviveTheFainted(play);
    shareCoins(play, heroesInOrder(play.state));
  } else {
    play.emit({ type: "closed", winner: null });
  }
  return undefined;
}
