import { type Command, command } from "../core/command.ts";
import { direct } from "../fight/directing.ts";

export const gmKhumaar: Command = command({
  name: "gm khumaar",
  access: "gm",
  options: {},
  run: (context) => direct(context, { verb: "khumaar" }),
});
