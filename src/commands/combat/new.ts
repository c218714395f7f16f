import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Opening, RuleSet } from "../../engine/rule-set.ts";
import { UserError } from "../../engine/user-error.ts";
import { createFight } from "../../fights/opening.ts";
import { RULE_SETS, ruleSetNamed } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import type { Context } from "../core/context.ts";
import { choice, number, type Suggest, text } from "../core/options.ts";

export const combatNew: Command = command({
  name: "combat new",
  access: "anyone",
  options: {
    rules: game("new-rules"),
    map: text("new-map", suggestFrom("maps")),
    encounter: text("new-encounter", suggestFrom("encounters")),
    party: choice("new-party", ["last"]),
    strength: number("new-strength", 1, LIMITS.stat),
    gold: number("new-gold", 0, LIMITS.stat),
  },
  run(context, { rules: named, party, ...opening }) {
    const { latest } = context;
    if (latest && !latest.over) throw new UserError(say("fight-running", { gm: { user: latest.gm } }));
    if (party && !latest) throw new UserError(say("no-last-party"));
    const rules = ruleSetNamed(named ?? (party && latest?.rules) ?? gameWith(context, opening).name);
    return createFight(context, rules, opening, party && context.fight);
  },
});

/** The name of an encounter or a map says which game is meant, if `rules` does not. */
function gameWith(context: Context, { encounter, map }: Omit<Opening, "houseRules">): RuleSet {
  const [list, typed] = encounter === undefined ? ["maps", map] : ["encounters", encounter];
  if (typed === undefined) return RULE_SETS[0];
  const entries = RULE_SETS.flatMap((rules) =>
    (context.library(rules)[list] ?? []).map(({ name }) => ({ name, rules })),
  );
  const found = context.find(typed, entries, "encounter");
  return found instanceof Refusal ? RULE_SETS[0] : found.rules;
}

function suggestFrom(list: string): Suggest {
  return (context, typed) => {
    const asked = RULE_SETS.filter(({ name }) => name === typed.rules);
    const games = asked.length > 0 ? asked : RULE_SETS.slice(0, list === "encounters" ? undefined : 1);
    return games.flatMap((rules) =>
      (context.library(rules)[list] ?? []).map((entry) => {
        const percent = "difficulty" in entry && typeof entry.difficulty === "number" ? entry.difficulty : undefined;
        const args = { name: entry.name, game: say(`game-${rules.name}`) };
        const label = percent === undefined ? say("label-in-game", args) : say("label-encounter", { ...args, percent });
        return { label: context.wording.plain(label), value: entry.name };
      }),
    );
  };
}
