import { direct } from "../../fights/directions.ts";
import { type Command, command } from "../core/command.ts";

export const gmSkip: Command = command({
  name: "gm skip",
  access: "gm",
  options: {},
  run: (context) => direct(context, { verb: "skip" }),
});
