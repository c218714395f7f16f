import { type Command, command } from "./core/command.ts";
import { required, text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const cast: Command = command({
  name: "cast",
  access: "anyone",
  options: {
    spell: required(text("cast-spell", legal("cast", "spell"))),
    target: text("cast-target", legal("cast", "target")),
    as,
  },
  run: (context, { as, ...values }) => act(context, as, { verb: "cast", ...values }),
});
