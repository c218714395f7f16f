import { suffers } from "../../engine/marks.ts";
import type { Fighter, QuestPlay } from "./state.ts";

/** The unseen give themselves away by harming somebody, or by standing in somebody's way. */
export function giveAway(play: QuestPlay, fighter: Fighter): void {
  if (suffers(fighter, "invisible")) play.emit({ type: "reappeared", who: fighter.id });
  if (fighter.hidden) play.emit({ type: "revealed", who: fighter.id });
}
