import { type Command, command } from "./core/command.ts";
import { act, as } from "./fight/acting.ts";

export const pass: Command = command({
  name: "pass",
  access: "anyone",
  options: { as },
  run: (context, { as }) => act(context, as, { verb: "pass" }),
});
