import { WAYS_OUT } from "../../engine/orders.ts";
import { direct } from "../../fights/directions.ts";
import { type Command, command } from "../core/command.ts";
import { who } from "../core/common-options.ts";
import { choice } from "../core/options.ts";

export const gmRemove: Command = command({
  name: "gm remove",
  access: "gm",
  options: { who, how: choice("remove-how", WAYS_OUT) },
  run: (context, { who, how }) => direct(context, { verb: "remove", who: context.combatantNamed(who), how }),
});
