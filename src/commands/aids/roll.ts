import { readRoll } from "../../engine/dice/dice-notation.ts";
import { rollFormula } from "../../engine/dice/free-roll.ts";
import { SeededDice } from "../../engine/dice/seed.ts";
import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { type Command, command } from "../core/command.ts";
import { flag, number, required, text } from "../core/options.ts";
import { replyWith } from "../core/reply.ts";

export const roll: Command = command({
  name: "roll",
  access: "anyone",
  options: {
    dice: required(text("roll-dice")),
    secret: flag("roll-secret"),
    times: number("roll-times", 1, LIMITS.rollsAtOnce),
  },
  run({ services, caller, wording }, { dice: typed, secret = false, times: asked }) {
    const { formula, times: written } = orThrow(readRoll(typed));
    const times = asked ?? written ?? 1;
    if (written && written !== times) throw new UserError(say("roll-times-differ", { written, times }));
    const dice = new SeededDice(services.dice.newSeed("roll"), 0, services.dice.queue);
    const rollOnce = () => orThrow(rollFormula(formula, dice));
    const args = { user: { user: caller.user.id }, dice: typed };
    const text = wording.lines(
      times === 1
        ? [say("rolled", { ...args, sum: rollOnce() })]
        : [say("rolled-several", { ...args, times }), ...Array.from({ length: times }, rollOnce)],
    );
    return replyWith({ private: secret, tone: "story", text });
  },
});
