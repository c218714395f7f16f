import { type Command, command } from "../core/command.ts";
import { mention } from "../core/options.ts";
import { changeSettings } from "./show.ts";

export const settingsGmRole: Command = command({
  name: "settings gm-role",
  access: "manager",
  options: { role: mention("role", "gm-role") },
  run: (context, { role }) => changeSettings(context, { gmRole: role ?? null }),
});
