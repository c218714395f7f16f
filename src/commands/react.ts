import { type Command, command } from "./core/command.ts";
import { choice, required } from "./core/options.ts";
import { act, as } from "./fight/acting.ts";

export const react: Command = command({
  name: "react",
  access: "anyone",
  options: { choice: required(choice("react-choice", ["yes", "no"])), as },
  run: (context, { as, ...values }) => act(context, as, { verb: "react", ...values }),
});
