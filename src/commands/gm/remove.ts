import { type Command, command } from "../core/command.ts";
import { direct, nameOf, who } from "../fight/directing.ts";

export const gmRemove: Command = command({
  name: "gm remove",
  access: "gm",
  options: { who },
  run: (context, { who }) => direct(context, { verb: "remove", who: nameOf(context, who) }),
});
