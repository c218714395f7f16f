import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import type { Context } from "./context.ts";

/** Who may use a command. A pack keeper has Manage Server or the server's GM role. */
export type Access = "anyone" | "gm" | "gm-or-manager" | "pack-keeper" | "manager";

export function checkAccess({ caller, latest, settings }: Context, access: Access): void {
  if (access === "anyone" || (caller.managesServer && access !== "gm")) return;
  if (access === "manager") throw new UserError(say("needs-manager"));
  if (access === "pack-keeper") {
    // Discord does not list @everyone, which has the server's id, among a member's roles.
    if (settings.gmRole && [caller.guild, ...caller.roles].includes(settings.gmRole)) return;
    throw new UserError(say("needs-curator"));
  }
  if (!latest) throw new UserError(say("no-fight"));
  if (latest.gm !== caller.user.id) throw new UserError(say("needs-gm", { gm: { user: latest.gm } }));
}

/** A running fight may have secrets, so only its GM may save parts of it. */
export function checkMaySave(context: Context): void {
  if (!context.fight.row.over) checkAccess(context, "gm");
}
