import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { direct } from "../../fights/changing/directions.ts";
import type { Fight } from "../../fights/fight.ts";
import { type Command, command } from "../core/command.ts";
import { number, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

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
    const { fight } = context;
    const user = context.caller.user.id;
    if (!fight.isPlayedBy(user)) throw new UserError(say("not-in-fight"));
    if (values.to !== undefined && !mayHandOut(fight, user)) throw new UserError(say("loot-only-equally"));
    return direct(context, { verb: "loot", ...values });
  },
});

/** Q12: the GM, or a player whose heroes would have all the coins anyway. */
function mayHandOut({ row, rules, state }: Fight, user: string): boolean {
  return user === row.gm || rules.party(state).every((hero) => hero.user.id === user);
}
