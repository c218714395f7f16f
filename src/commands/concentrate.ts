import { type Command, command } from "./core/command.ts";
import { act, as } from "./fight/acting.ts";

export const concentrate: Command = command({
  name: "concentrate",
  access: "anyone",
  options: { as },
  run: (context, { as }) => act(context, as, { verb: "concentrate" }),
});
