import { readFormula } from "../engine/dice-notation.ts";
import { rollFormula } from "../engine/free-roll.ts";
import { say } from "../engine/phrase.ts";
import { SeededDice } from "../engine/seed.ts";
import { orThrow } from "../engine/user-error.ts";
import { type Command, command } from "./core/command.ts";
import { flag, required, text } from "./core/options.ts";
import { replyWith } from "./core/reply.ts";

export const roll: Command = command({
  name: "roll",
  access: "anyone",
  options: { dice: required(text("roll-dice")), secret: flag("roll-secret") },
  run({ services, caller, wording }, { dice: typed, secret = false }) {
    const formula = orThrow(readFormula(typed));
    const dice = new SeededDice(services.dice.newSeed("roll"), 0, services.dice.queue);
    const sum = orThrow(rollFormula(formula, dice));
    const text = wording.markdown(say("rolled", { user: { user: caller.user.id }, dice: typed, sum }));
    return replyWith({ private: secret, tone: "story", text });
  },
});
