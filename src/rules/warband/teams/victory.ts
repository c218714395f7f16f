import type { Sides } from "../../../engine/game/rule-set.ts";
import { namesOf } from "../../../engine/names.ts";
import { say } from "../../../engine/phrase.ts";
import type { Objection } from "../../../engine/refusal.ts";
import type { WarbandPlay } from "../model/events.ts";
import { activeOf, DRAW, stands, teamNamed, type Warband } from "../model/state.ts";

/** W18: a team with nobody alive in its lines is out, and the last one left wins. Says whether the fight is over. */
export function judge({ state, emit }: WarbandPlay): boolean {
  for (const team of state.teams) {
    // A correction that brings one of its dead back brings the team back too.
    const status = state.characters.some((each) => each.team === team.name && stands(each)) ? "playing" : "beaten";
    if (team.status !== "conceded" && team.status !== status) emit({ type: "status-changed", team: team.name, status });
  }
  const left = state.teams.filter(({ status }) => status === "playing");
  if (left.length <= 1) emit({ type: "closed", winner: left[0]?.name ?? DRAW });
  return left.length <= 1;
}

/** `/combat end`. */
export function end(play: WarbandPlay): Objection {
  play.emit({ type: "closed", winner: null });
  return undefined;
}

export const SIDES: Sides<Warband> = {
  gmActsForPlayers: false,
  contenders: ({ teams }) => namesOf(teams.filter(({ status }) => status === "playing")),
  toAct: (state) => activeOf(state)?.team,
  isGms: (state, side) => teamNamed(state, side).owner === null,
  nameOf: (side) => side,
  describeWin: (winner) => (winner === DRAW ? say("winner-draw") : say("winner-team", { name: winner })),
};
