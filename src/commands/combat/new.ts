import { DIFFICULTIES } from "../../engine/levels.ts";
import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { createFight } from "../../fights/changing/opening.ts";
import { partyAsked } from "../../fights/party/last-party.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import { gameWith, suggestFrom } from "../core/games.ts";
import { choice, number, text } from "../core/options.ts";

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
    difficulty: choice("new-difficulty", DIFFICULTIES),
  },
  run(context, { rules: named, party, ...opening }) {
    const { latest } = context;
    if (latest && !latest.over) throw new UserError(say("fight-running", { gm: { user: latest.gm } }));
    const last = partyAsked(context, party);
    const rules = ruleSetNamed(named ?? last?.rules.name ?? gameWith(context, opening).name);
    return createFight(context, rules, opening, last);
  },
});
