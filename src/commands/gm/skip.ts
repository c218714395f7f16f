import { type Command, command } from "../core/command.ts";
import { direct } from "../fight/directing.ts";

export const gmSkip: Command = command({
  name: "gm skip",
  access: "gm",
  options: {},
  run: (context) => direct(context, { verb: "skip" }),
});
