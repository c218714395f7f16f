import { seatsOwnedBy, takeBack } from "../../fights/changing/away.ts";
import { type Command, command } from "../core/command.ts";
import { text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const back: Command = command({
  name: "back",
  access: "anyone",
  options: {
    as: text("away-as", (context) =>
      suggestNames(
        context,
        seatsOwnedBy(context).filter(({ standIn }) => standIn),
      ),
    ),
  },
  run: (context, { as }) => takeBack(context, as),
});
