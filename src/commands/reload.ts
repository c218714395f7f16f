import { type Command, command } from "./core/command.ts";
import { text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const reload: Command = command({
  name: "reload",
  access: "anyone",
  options: { weapon: text("reload-weapon", legal("reload", "weapon")), as },
  run: (context, { as, ...values }) => act(context, as, { verb: "reload", ...values }),
});
