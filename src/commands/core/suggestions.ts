import { allPlaces, placeAt, placeName } from "../../board/place.ts";
import { fold, type Named } from "../../engine/names.ts";
import type { Context } from "./context.ts";
import type { Suggestion } from "./request.ts";

const MOST_SUGGESTIONS = 25;

/** Shown in the readers' language, and sent back under the name that always works. */
export function suggestNames({ wording }: Context, named: readonly Named[]): Suggestion[] {
  return named.map(({ name }) => ({ label: wording.name(name), value: name }));
}

export function suggestCombatants(context: Context): Suggestion[] {
  return suggestNames(context, context.table.rosterFor(context.caller.user.id));
}

/** The places that are free, as far as the caller knows. In battle lines each team has its own, so all are. */
export function suggestPlaces({ table, caller }: Context): Suggestion[] {
  const { board, figures } = table.rules.scene(table.state, table.viewerFor(caller.user.id));
  const blocked =
    board.shape === "lines"
      ? []
      : [...board.tiles.filter(({ wall }) => wall), ...figures.flatMap(({ at, down }) => (at && !down ? [at] : []))];
  const taken = new Set(blocked.map(({ column, row }) => placeAt(column, row)));
  const free = allPlaces(board).filter((place) => !taken.has(place));
  return free.map(placeName).map((value) => ({ label: value, value }));
}

export function suggestTeams(context: Context): Suggestion[] {
  const { board } = context.table.rules.scene(context.table.state, context.table.channel);
  return board.shape === "lines" ? suggestNames(context, board.teams) : [];
}

/** Those that hold what has been typed so far, each value once, and those that start with it first. */
export function narrow(suggestions: readonly Suggestion[], typed: string): Suggestion[] {
  const wanted = fold(typed);
  const found = new Map<string, Suggestion>();
  for (const test of ["startsWith", "includes"] as const) {
    for (const suggestion of suggestions) {
      const fits = fold(suggestion.label)[test](wanted) || fold(suggestion.value)[test](wanted);
      if (fits && !found.has(suggestion.value)) found.set(suggestion.value, suggestion);
      if (found.size === MOST_SUGGESTIONS) return [...found.values()];
    }
  }
  return [...found.values()];
}
