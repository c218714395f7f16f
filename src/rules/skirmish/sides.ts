import { say } from "../../engine/phrase.ts";
import type { Sides } from "../../engine/rule-set.ts";
import type { Skirmish } from "./state.ts";

export const SIDES: Sides<Skirmish> = {
  gmActsForPlayers: true,
  contenders: () => ["heroes", "enemies"],
  describeWin: (winner) => say(winner === "heroes" ? "winner-heroes" : "winner-enemies"),
};
