import { type Command, command } from "./core/command.ts";
import { act, as } from "./fight/acting.ts";

export const wait: Command = command({
  name: "wait",
  access: "anyone",
  options: { as },
  run: (context, { as }) => act(context, as, { verb: "wait" }),
});
