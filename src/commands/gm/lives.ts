import { notInGame } from "../../engine/decide.ts";
import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { choice, required } from "../core/options.ts";
import { must, refused } from "../core/refused.ts";
import { commit } from "../fight/commit.ts";
import { Step } from "../fight/step.ts";

export const gmLives: Command = command({
  name: "gm lives",
  access: "gm",
  options: { mode: required(choice("lives-mode", ["words", "numbers"])) },
  run(context, { mode }) {
    const { table } = context;
    if (!table.rules.secrets.lives) must(notInGame(table.rules, "lives"));
    if (table.row.over) throw refused("fight-over");
    const step = new Step(context);
    table.ledger.livesInWords = mode === "words";
    step.story.push(say(`lives-in-${mode}`));
    return commit(step, "control");
  },
});
