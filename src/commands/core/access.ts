import type { Context } from "./context.ts";
import { refused } from "./refused.ts";

/** Who may use a command. A curator has Manage Server or the server's GM role. */
export type Access = "anyone" | "gm" | "gm-or-manager" | "curator" | "manager";

export function checkAccess({ caller, fight, settings }: Context, access: Access): void {
  if (access === "anyone" || (caller.managesServer && access !== "gm")) return;
  if (access === "manager") throw refused("needs-manager");
  if (access === "curator") {
    // Discord does not list @everyone, which has the server's id, among a member's roles.
    if (settings.gmRole && [caller.guild, ...caller.roles].includes(settings.gmRole)) return;
    throw refused("needs-curator");
  }
  if (!fight) throw refused("no-fight");
  if (fight.gm !== caller.user.id) throw refused("needs-gm", { gm: { user: fight.gm } });
}
