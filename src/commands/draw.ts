import { type Command, command } from "./core/command.ts";
import { required, text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const draw: Command = command({
  name: "draw",
  access: "anyone",
  options: {
    deck: required(text("draw-deck", legal("draw", "deck"))),
    second: text("draw-second", legal("draw", "second")),
    as,
  },
  run: (context, { as, ...values }) => act(context, as, { verb: "draw", ...values }),
});
