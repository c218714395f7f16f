import { type Command, command } from "./core/command.ts";
import { act, as } from "./fight/acting.ts";

export const summon: Command = command({
  name: "summon",
  access: "anyone",
  options: { as },
  run: (context, { as }) => act(context, as, { verb: "summon" }),
});
