import type { Content } from "../../engine/content.ts";
import { openFight } from "../../engine/decide.ts";
import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Opening, RuleSet } from "../../engine/rule-set.ts";
import { sha256 } from "../../engine/seed.ts";
import { RULE_SETS, ruleSetNamed } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { game } from "../core/games.ts";
import { choice, number, type Suggest, text } from "../core/options.ts";
import { must, refused } from "../core/refused.ts";
import { commit } from "../fight/commit.ts";
import { newLedger } from "../fight/ledger.ts";
import { Step } from "../fight/step.ts";
import { Table } from "../fight/table.ts";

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
    const { caller, fight: last, store, settings, services } = context;
    if (last && !last.over) throw refused("fight-running", { gm: { user: last.gm } });
    if (party && !last) throw refused("no-last-party");
    if (store.fights.countLive(caller.guild) >= LIMITS.openFights)
      throw refused("too-many-fights", { most: LIMITS.openFights });
    const rules = ruleSetNamed(named ?? (party && last?.rules) ?? gameWith(context, opening).name);
    const library = context.library(rules);
    const { state, orders } = must(
      openFight(rules, { ...opening, houseRules: settings.houseRules }, library, context.find),
    );

    const seed = services.luck.newSeed(`fight after ${last?.id ?? 0}`);
    const { guild, channel, language } = caller;
    const fresh = { over: false, live: true, nudgeAt: null, tracker: null, ledger: "" };
    const row = store.fights.add({ guild, channel, rules: rules.name, gm: caller.user.id, language, ...fresh });
    const step = new Step(context, new Table(row, newLedger(seed, services.now()), state, settings));
    step.story.push(
      say("fight-opened", {
        gm: { user: row.gm },
        game: say(`game-${rules.name}`),
        about: say(`game-${rules.name}-about`),
      }),
      ...rules.houseRules
        .filter((rule) => settings.houseRules.includes(rule))
        .map((rule) => say("aside", { text: say(`house-rule-${rule}`) })),
    );
    for (const order of orders) step.order(order, library);
    if (party) bringLastParty(step, library);
    step.story.push(say("fight-invitation"), say("seed-promised", { hash: sha256(seed) }));
    return commit(step, "order");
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

/** Saved characters come as they are now, with what the last fight paid them. */
function bringLastParty(step: Step, library: Content): void {
  const { table: last, store, caller } = step.context;
  if (last.rules !== step.table.rules) throw refused("last-party-other-game", { game: say(`game-${last.rules.name}`) });
  const orders = last.rules.party(last.state);
  if (orders.length === 0) throw refused("no-last-party");
  step.table.keepAsGiven(...last.ledger.given);
  for (const order of orders) {
    const saved = order.saved && store.characters.get(caller.guild, order.saved.id);
    if (order.saved && !saved) step.story.push(say("last-party-without", { name: order.name ?? order.character }));
    else step.order({ ...order, saved: saved && { id: saved.id, creature: saved.creature } }, library);
  }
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
