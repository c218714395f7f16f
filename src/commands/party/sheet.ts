import { describeLevel } from "../../engine/game/growth.ts";
import { profileNamed } from "../../fights/party/profiles.ts";
import { likeliestSeat } from "../../fights/seats.ts";
import { type Command, command } from "../core/command.ts";
import { text } from "../core/options.ts";
import { suggestCombatants } from "../core/suggestions.ts";

export const sheet: Command = command({
  name: "sheet",
  access: "anyone",
  options: { who: text("sheet-who", suggestCombatants) },
  run(context, { who }) {
    const { fight } = context;
    const user = context.caller.user.id;
    const seat = who === undefined ? likeliestSeat(fight, user) : fight.seat(who, user);
    const { rules, state } = fight;
    const { growth, notes = [] } = profileNamed(fight, seat.name) ?? {};

    return context.tellPrivately([
      ...rules.sheet(state, seat.name, fight.viewerFor(user)),
      ...(growth ? [describeLevel(growth)] : []),
      ...notes,
    ]);
  },
});
