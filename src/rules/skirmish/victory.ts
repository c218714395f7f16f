import { say } from "../../engine/phrase.ts";
import type { Sides } from "../../engine/rule-set.ts";
import { dropCoins } from "./coins.ts";
import type { AnyPlay, Skirmish } from "./state.ts";
import { anyStands, stands } from "./state.ts";

export const SIDES: Omit<Sides<Skirmish>, "toAct"> = {
  gmActsForPlayers: true,
  contenders: () => ["heroes", "enemies"],
  isGms: (_, side) => side === "enemies",
  nameOf: (side) => say(side === "heroes" ? "side-heroes" : "side-enemies"),
  describeWin: (winner) => say(winner === "heroes" ? "winner-heroes" : "winner-enemies"),
};

/** Q12, S6: the heroes' goal is that no enemy is left standing. */
function isGoalMet(state: Skirmish): boolean {
  return !anyStands(state, "enemies");
}

/** Q14, S6. An ally does not fight on alone. */
function isGoalLost(state: Skirmish): boolean {
  return !state.combatants.some((each) => each.side === "heroes" && !each.ally && stands(each));
}

/** Sees whether a running fight is won or lost, and says if it was. `lose` is for a game that may play on. */
export function judge<P extends AnyPlay>(play: P, lose: (play: P) => void = closeAsLost): boolean {
  if (isGoalMet(play.state)) dropCoins(play);
  else if (isGoalLost(play.state)) lose(play);
  else return false;
  return true;
}

export function closeAsLost(play: AnyPlay): void {
  play.emit({ type: "closed", winner: "enemies" });
}
