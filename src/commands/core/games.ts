import { firstOfEachName } from "../../engine/content.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { byName, type Described } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { OpeningOptions } from "../../fights/setup.ts";
import { libraryFor } from "../../guilds/library.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { Context } from "./context.ts";
import type { Suggest } from "./options.ts";

/** The name of an encounter or a map says which game is meant, if `rules` does not. */
export function gameWith(context: Context, { encounter, map }: OpeningOptions, usual: RuleSet = RULE_SETS[0]): RuleSet {
  const [list, typed] = encounter === undefined ? ["maps", map] : ["encounters", encounter];
  if (typed === undefined) return usual;
  const games = [...new Set([usual, ...RULE_SETS])];
  // A secret encounter can be played by its whole name.
  const hasIt = (rules: RuleSet) =>
    byName(typed, libraryFor(context.store, context.caller.guild, rules).whole.encounters ?? []);
  const exact = encounter === undefined ? undefined : games.find(hasIt);
  if (exact) return exact;
  const entries = games.flatMap((rules) => (context.library(rules)[list] ?? []).map(({ name }) => ({ name, rules })));
  const found = context.find(typed, entries, "encounter");
  return found instanceof Refusal ? usual : found.rules;
}

export function suggestFrom(list: string): Suggest {
  return (context, typed) => {
    const asked = RULE_SETS.filter(({ name }) => name === typed.rules);
    const games = asked.length > 0 ? asked : RULE_SETS.slice(0, list === "encounters" ? undefined : 1);
    return games.flatMap((rules) =>
      (context.library(rules)[list] ?? []).map((entry) => {
        const label = say("label-in-game", { name: entry.name, game: say(`game-${rules.name}`) });
        return { label: context.wording.plain(label), value: entry.name };
      }),
    );
  };
}

/** Those of every game. On a name, the first game's wins. Only their scenes can be secret. */
export function adventuresFor({ store, caller }: Context): (Described & { rules: RuleSet })[] {
  return firstOfEachName(
    RULE_SETS.flatMap((rules) =>
      (libraryFor(store, caller.guild, rules).whole.adventures ?? []).map(({ name, icon, description }) => ({
        name,
        icon,
        description,
        rules,
      })),
    ),
  );
}
