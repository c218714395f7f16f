import { losesTurn } from "../../engine/marks.ts";
import { admitLatecomers } from "../skirmish/latecomers.ts";
import { stands } from "../skirmish/state.ts";
import { beginTurn, finishTurn } from "../skirmish/turns.ts";
import { revealTheLast } from "../skirmish/unseen.ts";
import { judge } from "../skirmish/victory.ts";
import { settleAftermath } from "./aftermath.ts";
import type { QuestPlay } from "./events.ts";
import { rescueTheParty } from "./khumaar.ts";
import { activeOf, beginNextPhase, nextToBegin } from "./turns.ts";

/** Whatever an order did, plays on until somebody has a choice. Every condition runs out. */
export function settle(play: QuestPlay): void {
  const { state } = play;
  while (state.phase === "fight") {
    admitLatecomers(play);
    if (judge(play, rescueTheParty)) continue;
    revealTheLast(play);
    const [beginning, active] = [nextToBegin(state), activeOf(state)];
    if (beginning) beginTurn(play, beginning);
    else if (!active) beginNextPhase(play);
    else if (!stands(active)) finishTurn(play, active, "fainting");
    else if (losesTurn(active)) finishTurn(play, active, "stun");
    else return;
  }
  if (state.phase === "aftermath") settleAftermath(play);
}
