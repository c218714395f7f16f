import { byName } from "../../engine/names.ts";
import { direct } from "../../fights/directions.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const gmReveal: Command = command({
  name: "gm reveal",
  access: "gm",
  options: {
    who: required(
      text("who", (context) => {
        const { fight } = context;
        const known = fight.rosterFor(null);
        return suggestNames(
          context,
          fight.rosterFor(fight.row.gm).filter(({ name }) => !byName(name, known)),
        );
      }),
    ),
  },
  run: (context, { who }) => direct(context, { verb: "reveal", who: context.combatantNamed(who) }),
});
