import { byName } from "../../engine/names.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";
import { direct, nameOf } from "../fight/directing.ts";

export const gmReveal: Command = command({
  name: "gm reveal",
  access: "gm",
  options: {
    who: required(
      text("who", (context) => {
        const { table } = context;
        const known = table.rosterFor(null);
        return suggestNames(
          context,
          table.rosterFor(table.row.gm).filter(({ name }) => !byName(name, known)),
        );
      }),
    ),
  },
  run: (context, { who }) => direct(context, { verb: "reveal", who: nameOf(context, who) }),
});
