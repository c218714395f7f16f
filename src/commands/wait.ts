import { act } from "../fights/actions.ts";
import { type Command, command } from "./core/command.ts";
import { as } from "./core/common-options.ts";

export const wait: Command = command({
  name: "wait",
  access: "anyone",
  options: { as },
  run: (context, { as }) => act(context, as, { verb: "wait" }),
});
