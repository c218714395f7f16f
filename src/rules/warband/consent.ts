import { byName } from "../../engine/names.ts";
import type { Wish } from "../../engine/rule-set.ts";
import { activeOf, type Team, type Warband } from "./state.ts";
import { playsIn, teamFor } from "./teams.ts";

const HOSTS_POWERS: readonly Wish["verb"][] = [
  "undo",
  "auto",
  "handover",
  "spawn",
  "end",
  "set",
  "place",
  "remove",
  "skip",
];

/** W1: a team decides who joins it, and a host who plays has no power over the others without their leave. */
export function consenters(state: Warband, wish: Wish, user: string, gm: string): string[] {
  if (wish.verb === "join") {
    const founder = byName(teamFor(state, wish), state.teams)?.owner;
    return state.phase === "setup" && founder && founder !== user ? [founder] : [];
  }
  const isRival = state.round > 0 && user === gm && state.teams.some((team) => playsIn(state, team, gm));
  if (!isRival || !HOSTS_POWERS.includes(wish.verb)) return [];
  const skipped = wish.verb === "skip" ? activeOf(state)?.team : undefined;
  // A beaten team is still asked, so that nobody undoes a result alone. One that has conceded is asked only for that.
  const hasASay = ({ status }: Team) => status !== "conceded" || wish.verb === "undo";
  const asked = state.teams.filter((team) => hasASay(team) && team.name !== skipped);
  return [...new Set(asked.flatMap(({ owner }) => (owner === null || owner === gm ? [] : [owner])))];
}
