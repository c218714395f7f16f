import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { direct } from "../../fights/changing/directions.ts";
import { type Command, command } from "../core/command.ts";
import { who } from "../core/common-options.ts";
import { emoji, newName } from "../core/options.ts";

export const gmRename: Command = command({
  name: "gm rename",
  access: "gm",
  options: { who, name: newName("rename-name"), icon: emoji("icon") },
  run(context, { who, name, icon }) {
    const renamed = context.combatantNamed(who);
    if ((name ?? renamed) === renamed && !icon) throw new UserError(say("nothing-to-change"));
    context.fight.keepAsGiven(name);
    return direct(context, { verb: "rename", who: renamed, name, icon });
  },
});
