import { notInGame } from "../../engine/game/decide.ts";
import { STANDING_ANSWERS } from "../../engine/game/orders.ts";
import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { setReactions } from "../../fights/changing/actions.ts";
import { type Command, command } from "../core/command.ts";
import { choice, number, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const reactions: Command = command({
  name: "reactions",
  access: "anyone",
  options: {
    block: choice("reactions-block", STANDING_ANSWERS),
    from: number("reactions-from", 1, LIMITS.stat),
    opportunity: choice("reactions-opportunity", STANDING_ANSWERS),
    as: text("as", (context) => {
      const { fight, caller } = context;
      return suggestNames(
        context,
        fight.rosterFor(caller.user.id).filter((seat) => fight.mayActFor(caller.user.id, seat)),
      );
    }),
  },
  run(context, { as, ...answers }) {
    const { rules } = context.fight;
    if (!rules.verbs.reactions) orThrow(notInGame(rules, "reactions"));
    if (Object.values(answers).every((answer) => answer === undefined)) throw new UserError(say("nothing-to-change"));
    return setReactions(context, as, answers);
  },
});
