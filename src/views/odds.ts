import { groupsOf, listOf, type Phrase, say } from "../engine/phrase.ts";
import type { Seat } from "../engine/rule-set.ts";
import type { Board } from "../engine/scene.ts";
import { marginOf, type Odds } from "../engine/simulation.ts";
import { percentOf } from "./labels.ts";
import { winnerName } from "./tracker.ts";

/** Counted apart for the players' and the GM's, or a crowd of goblins would push the heroes off the list. */
const MOST_AT_RISK = 6;

export function describeOdds(
  { fights, wins, unfinished, rounds, falls }: Odds,
  roster: readonly Seat[],
  board: Board,
): Phrase[] {
  const mostFirst = (counts: ReadonlyMap<string, number>) => [...counts].sort(([, a], [, b]) => b - a);
  const chance = (count: number) => ({
    percent: percentOf(count / fights),
    margin: Math.ceil(marginOf(count, fights) * 1000) / 10,
  });
  const players = new Set(roster.filter(({ owner }) => owner !== null).map(({ name }) => name));
  const atRisk = [true, false]
    .map((isPlayers) =>
      mostFirst(falls)
        .filter(([name]) => players.has(name) === isPlayers)
        .slice(0, MOST_AT_RISK)
        .map(([name, count]) => say("odds-faller", { name, percent: percentOf(count / fights) })),
    )
    .filter((fallers) => fallers.length > 0);
  const results = new Map([...sidesOn(board).map((side) => [side, 0] as const), ...wins]);
  const [few, usual, many] = [
    quantile(rounds, fights, 0.1),
    quantile(rounds, fights, 0.5),
    quantile(rounds, fights, 0.9),
  ];
  return [
    say("odds-heading", { fights }),
    ...mostFirst(results).map(([winner, count]) =>
      say("odds-winner", { winner: winnerName(winner), ...chance(count) }),
    ),
    ...(unfinished > 0 ? [say("odds-unfinished", chance(unfinished))] : []),
    few === many ? say("odds-one-round", { usual }) : say("odds-rounds", { few, usual, many }),
    ...(atRisk.length > 0 ? [say("odds-fallers", { names: groupsOf(atRisk.map(listOf)) })] : []),
    say("odds-assumption"),
  ];
}

/** Who could still win. One that never did is named all the same, since its margin is its chance. */
function sidesOn(board: Board): string[] {
  return board.shape === "lines"
    ? board.teams.filter(({ out }) => !out).map(({ name }) => name)
    : ["heroes", "enemies"];
}

function quantile(counts: ReadonlyMap<number, number>, total: number, share: number): number {
  let passed = 0;
  for (const [value, count] of [...counts].sort(([a], [b]) => a - b)) {
    passed += count;
    if (passed >= total * share) return value;
  }
  return 0;
}
