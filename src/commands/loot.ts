import { LIMITS } from "../engine/limits.ts";
import { say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import { direct } from "../fights/directions.ts";
import { type Command, command } from "./core/command.ts";
import { number, text } from "./core/options.ts";
import { suggestNames } from "./core/suggestions.ts";

export const loot: Command = command({
  name: "loot",
  access: "anyone",
  options: {
    to: text("loot-to", (context) =>
      suggestNames(
        context,
        context.fight.rosterFor(null).filter(({ owner }) => owner),
      ),
    ),
    amount: number("loot-amount", 1, LIMITS.coins * LIMITS.combatants),
  },
  run(context, values) {
    if (!context.fight.isPlayedBy(context.caller.user.id)) throw new UserError(say("not-in-fight"));
    return direct(context, { verb: "loot", ...values });
  },
});
