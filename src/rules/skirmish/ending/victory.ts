import type { Sides } from "../../../engine/game/rule-set.ts";
import { say } from "../../../engine/phrase.ts";
import type { AnyPlay } from "../model/events.ts";
import { anyStands, onSide, type Skirmish, stands } from "../model/state.ts";
import { dropCoins } from "./coins.ts";
import { isGoalLost, isGoalMet } from "./goals.ts";

export const SIDES: Omit<Sides<Skirmish>, "toAct"> = {
  gmActsForPlayers: true,
  contenders: () => ["heroes", "enemies"],
  isGms: (_, side) => side === "enemies",
  nameOf: (side) => say(side === "heroes" ? "side-heroes" : "side-enemies"),
  describeWin: (winner) => say(winner === "heroes" ? "winner-heroes" : "winner-enemies"),
};

export function closeAsLost(play: AnyPlay): void {
  play.emit({ type: "closed", winner: "enemies" });
}

/** Q12, Q14, S6: sees whether a running fight is won or lost, and says if it was. `lose` is for a game that may play on. */
export function judge<P extends AnyPlay>(play: P, lose: (play: P) => void = closeAsLost): boolean {
  const { state } = play;
  if (!anyStands(state, "enemies") && !state.late?.length) dropCoins(play);
  else if (isBeaten(state)) lose(play);
  else if (isGoalLost(state)) {
    play.emit({ type: "goal-decided", isMet: false });
    lose(play);
  } else if (isGoalMet(state)) {
    play.emit({ type: "goal-decided", isMet: true });
    for (const { id } of onSide(state, "enemies").filter(stands))
      play.emit({ type: "departed", who: id, why: "routed" });
    dropCoins(play);
  } else return false;
  return true;
}

/** An ally does not fight on alone. */
export function isBeaten({ combatants }: Skirmish): boolean {
  return !combatants.some((each) => each.side === "heroes" && !each.ally && stands(each));
}
