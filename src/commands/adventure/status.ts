import { combatStatus } from "../combat/status.ts";
import { inAdventure } from "../core/access.ts";
import { type Command, command } from "../core/command.ts";

export const adventureStatus: Command = command({
  name: "adventure status",
  access: "anyone",
  options: {},
  run: (context, values) => combatStatus.run(inAdventure(context), values),
});
