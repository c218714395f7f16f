import { DIFFICULTIES } from "../../engine/levels.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { changeSetup } from "../../fights/changing/opening.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import { gameWith, suggestFrom } from "../core/games.ts";
import { choice, text } from "../core/options.ts";

export const combatSetup: Command = command({
  name: "combat setup",
  access: "gm",
  options: {
    rules: game("new-rules"),
    encounter: text("new-encounter", suggestFrom("encounters")),
    map: text("new-map", suggestFrom("maps")),
    difficulty: choice("new-difficulty", DIFFICULTIES),
  },
  run(context, { rules: named, ...options }) {
    if (!named && !options.encounter && !options.map && !options.difficulty)
      throw new UserError(say("nothing-to-change"));
    const { rules } = context.fight;
    return changeSetup(context, named ? ruleSetNamed(named) : gameWith(context, options, rules), options);
  },
});
