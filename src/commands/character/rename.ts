import { renameHero } from "../../fights/changing/renaming.ts";
import { ownSeats } from "../../fights/seats.ts";
import { type Command, command } from "../core/command.ts";
import { emoji, newName, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

const FACES = [..."👧👦👩👨👵👴👸🤴🧙🧚🥷🤖🦄🐱🐶🦊🐼🐸🦁"];

export const characterRename: Command = command({
  name: "character rename",
  access: "anyone",
  options: {
    name: newName("rename-name"),
    icon: {
      ...emoji("icon"),
      // The face that they have comes first.
      suggest: ({ fight }, { as }) => {
        const own = typeof as === "string" ? fight.locale.icons?.[as] : undefined;
        return [...new Set([...(typeof own === "string" && own ? [own] : []), ...FACES])].map((face) => ({
          label: face,
          value: face,
        }));
      },
    },
    as: text("rename-as", (context) => suggestNames(context, ownSeats(context))),
  },
  run: (context, { as, ...looks }) => renameHero(context, as, looks),
});
