import { rematch } from "../../fights/changing/opening.ts";
import { type Command, command } from "../core/command.ts";
import { text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const combatRematch: Command = command({
  name: "combat rematch",
  access: "anyone",
  options: {
    encounter: text("rematch-encounter", (context) =>
      suggestNames(context, context.library(context.fight.rules).encounters ?? []),
    ),
  },
  run: (context, { encounter }) => rematch(context, encounter),
});
