import { type Command, command } from "./core/command.ts";
import { text } from "./core/options.ts";
import { refused } from "./core/refused.ts";
import { suggestCombatants } from "./core/suggestions.ts";

export const sheet: Command = command({
  name: "sheet",
  access: "anyone",
  options: { who: text("sheet-who", suggestCombatants) },
  run(context, { who }) {
    const { table } = context;
    const user = context.caller.user.id;
    const own = () => [...table.awaited, ...table.rosterFor(user)].find((seat) => table.userOf(seat) === user);
    const seat = who === undefined ? own() : table.seat(who, user);
    if (!seat) throw refused("not-in-fight");
    return context.confide(table.rules.sheet(table.state, seat.name, table.viewerFor(user)));
  },
});
