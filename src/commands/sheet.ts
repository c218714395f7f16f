import { type Command, command } from "./core/command.ts";
import { text } from "./core/options.ts";
import { suggestCombatants } from "./core/suggestions.ts";

export const sheet: Command = command({
  name: "sheet",
  access: "anyone",
  options: { who: text("sheet-who", suggestCombatants) },
  run(context, { who }) {
    const { table } = context;
    const user = context.caller.user.id;
    const seat = who === undefined ? table.ownSeat(user) : table.seat(who, user);
    return context.confide(table.rules.sheet(table.state, seat.name, table.viewerFor(user)));
  },
});
