import { type Command, command } from "./core/command.ts";
import { text } from "./core/options.ts";
import { refused } from "./core/refused.ts";
import { suggestNames } from "./core/suggestions.ts";
import { direct } from "./fight/directing.ts";

export const leave: Command = command({
  name: "leave",
  access: "anyone",
  options: {
    as: text("leave-as", (context) => {
      const { id } = context.caller.user;
      return suggestNames(
        context,
        context.table.rosterFor(id).filter(({ owner }) => owner === id),
      );
    }),
  },
  run(context, { as }) {
    const { user } = context.caller;
    const seat = as === undefined ? undefined : context.table.seat(as, user.id);
    if (seat && seat.owner !== user.id) throw refused("not-yours", { name: seat.name });
    return direct(context, { verb: "leave", user, who: seat?.name });
  },
});
