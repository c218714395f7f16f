import { direct } from "../../fights/directions.ts";
import { type Command, command } from "../core/command.ts";
import { who } from "../core/common-options.ts";

export const gmRemove: Command = command({
  name: "gm remove",
  access: "gm",
  options: { who },
  run: (context, { who }) => direct(context, { verb: "remove", who: context.combatantNamed(who) }),
});
