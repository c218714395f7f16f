import { LIMITS } from "../engine/limits.ts";
import { type Command, command } from "./core/command.ts";
import { number, text } from "./core/options.ts";
import { refused } from "./core/refused.ts";
import { suggestNames } from "./core/suggestions.ts";
import { direct } from "./fight/directing.ts";

export const loot: Command = command({
  name: "loot",
  access: "anyone",
  options: {
    to: text("loot-to", (context) =>
      suggestNames(
        context,
        context.table.rosterFor(null).filter(({ owner }) => owner),
      ),
    ),
    amount: number("loot-amount", 1, LIMITS.coins * LIMITS.combatants),
  },
  run(context, values) {
    const { table } = context;
    const { id } = context.caller.user;
    if (id !== table.row.gm && !table.rosterFor(id).some(({ owner }) => owner === id)) throw refused("not-in-fight");
    return direct(context, { verb: "loot", ...values });
  },
});
