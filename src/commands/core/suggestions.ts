import { allPlaces, placeAt, placeName } from "../../board/place.ts";
import { fold, type Named } from "../../engine/names.ts";
import type { ActionVerb } from "../../engine/orders.ts";
import { listOf, say } from "../../engine/phrase.ts";
import { actorOf } from "../../fights/actions.ts";
import { optionsOf } from "../../fights/offers.ts";
import { withChance } from "../../views/labels.ts";
import type { Context } from "./context.ts";
import type { Suggest, Suggestion } from "./options.ts";

const MOST_SUGGESTIONS = 25;

/** Shown in the readers' language, and sent back under the name that always works. */
export function suggestNames({ wording }: Context, named: readonly Named[]): Suggestion[] {
  return named.map(({ name }) => ({ label: wording.name(name), value: name }));
}

export function suggestCombatants(context: Context): Suggestion[] {
  return suggestNames(context, context.fight.rosterFor(context.caller.user.id));
}

/** The places that are free, as far as the caller knows. In battle lines each team has its own, so all are. */
export function suggestPlaces({ fight, caller }: Context): Suggestion[] {
  const { board, figures } = fight.rules.scene(fight.state, fight.viewerFor(caller.user.id));
  const blocked =
    board.shape === "lines"
      ? []
      : [...board.tiles.filter(({ wall }) => wall), ...figures.flatMap(({ at, down }) => (at && !down ? [at] : []))];
  const taken = new Set(blocked.map(({ column, row }) => placeAt(column, row)));
  const free = allPlaces(board).filter((place) => !taken.has(place));
  return free.map(placeName).map((value) => ({ label: value, value }));
}

export function suggestTeams(context: Context): Suggestion[] {
  const { board } = context.fight.rules.scene(context.fight.state, context.fight.viewerFor(null));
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

export function suggestPacks({ store, caller }: Context): Suggestion[] {
  return store.packs.summaries(caller.guild).map(({ name }) => ({ label: name, value: name }));
}

/** Suggests one option of an action from the rule set's legal options, narrowed by the others already typed. */
export function suggestLegal(verb: ActionVerb, field: string): Suggest {
  return (context, typed) => {
    const { fight, wording } = context;
    const actor = actorOf(context, typeof typed.as === "string" && typed.as ? typed.as : undefined);
    const isOwn = fight.userOf(actor) === context.caller.user.id;
    const offered = optionsOf(fight, [actor])
      .filter(({ action, secret }) => action.verb === verb && (isOwn || !secret))
      .map((option) => ({ option, values: new Map(Object.entries(option.action)) }));
    const agrees = (values: Map<string, unknown>) =>
      Object.entries(typed).every(([name, value]) => {
        const known = String(values.get(name) ?? "");
        return name === field || name === "as" || [known, wording.name(known)].map(fold).includes(fold(String(value)));
      });
    const narrowed = offered.filter(({ values }) => agrees(values));
    return (narrowed.length > 0 ? narrowed : offered).flatMap(({ option, values }) => {
      const value = values.get(field);
      if (typeof value !== "string") return [];
      const label = listOf([withChance(value, option.chance), ...(option.note ? [option.note] : [])]);
      return [{ label: wording.plain(say("plain", { text: label })), value }];
    });
  };
}
