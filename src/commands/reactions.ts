import { notInGame } from "../engine/decide.ts";
import { LIMITS } from "../engine/limits.ts";
import { namesOf } from "../engine/names.ts";
import { STANDING_ANSWERS } from "../engine/orders.ts";
import { someOf } from "../engine/phrase.ts";
import type { Seat } from "../engine/rule-set.ts";
import { type Command, command } from "./core/command.ts";
import type { Context } from "./core/context.ts";
import { choice, number, text } from "./core/options.ts";
import { must, refused } from "./core/refused.ts";
import { suggestNames } from "./core/suggestions.ts";
import { announceProxy, commandedSeat, mayActFor } from "./fight/acting.ts";
import { commit } from "./fight/commit.ts";
import { Step } from "./fight/step.ts";

export const reactions: Command = command({
  name: "reactions",
  access: "anyone",
  options: {
    block: choice("reactions-block", STANDING_ANSWERS),
    from: number("reactions-from", 1, LIMITS.stat),
    opportunity: choice("reactions-opportunity", STANDING_ANSWERS),
    as: text("as", (context) => {
      const { table, caller } = context;
      return suggestNames(
        context,
        table.rosterFor(caller.user.id).filter((seat) => mayActFor(table, caller.user.id, seat)),
      );
    }),
  },
  run(context, { as, ...answers }) {
    const { rules } = context.table;
    if (!rules.verbs.reactions) must(notInGame(rules, "reactions"));
    if (Object.values(answers).every((answer) => answer === undefined)) throw refused("nothing-to-change");
    const seat = as === undefined ? onlySeat(context) : commandedSeat(context, as);
    const step = new Step(context);
    announceProxy(step, seat);
    return commit(step.order({ verb: "reactions", who: seat.name, ...answers }), "order");
  },
});

function onlySeat({ table, caller }: Context): Seat {
  const own = table.rosterFor(caller.user.id).filter((seat) => table.userOf(seat) === caller.user.id);
  if (!own[0]) throw refused("not-in-fight");
  if (own.length > 1) throw refused("choose-actor", { names: someOf(namesOf(own)) });
  return own[0];
}
