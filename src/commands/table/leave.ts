import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { direct } from "../../fights/changing/directions.ts";
import { type Command, command } from "../core/command.ts";
import { text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const leave: Command = command({
  name: "leave",
  access: "anyone",
  options: {
    as: text("leave-as", (context) => {
      const { id } = context.caller.user;
      return suggestNames(
        context,
        context.fight.rosterFor(id).filter(({ owner }) => owner === id),
      );
    }),
  },
  run(context, { as }) {
    const { user } = context.caller;
    const seat = as === undefined ? undefined : context.fight.seat(as, user.id);
    if (seat && seat.owner !== user.id) throw new UserError(say("not-yours", { name: seat.name }));
    return direct(context, { verb: "leave", user, who: seat?.name });
  },
});
