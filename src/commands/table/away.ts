import { goAway, seatsOwnedBy } from "../../fights/changing/away.ts";
import { type Command, command } from "../core/command.ts";
import { mention, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const away: Command = command({
  name: "away",
  access: "anyone",
  options: {
    to: mention("user", "away-to"),
    as: text("away-as", (context) => suggestNames(context, seatsOwnedBy(context))),
  },
  run: (context, { to, as }) => goAway(context, as, to),
});
