import { type Command, command } from "./core/command.ts";
import { required, text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const move: Command = command({
  name: "move",
  access: "anyone",
  options: { to: required(text("move-to", legal("move", "to"))), as },
  run: (context, { as, ...values }) => act(context, as, { verb: "move", ...values }),
});
