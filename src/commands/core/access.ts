import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import type { Context } from "./context.ts";

/** Who may use a command. `last-gm-or-keeper` is the GM's alone while a fight is open. */
export type Access = "anyone" | "gm" | "gm-or-manager" | "last-gm-or-keeper" | "pack-keeper" | "manager";

export function checkAccess(context: Context, access: Access): void {
  const { caller, latest } = context;
  if (access === "last-gm-or-keeper") {
    if (latest?.gm !== caller.user.id) checkAccess(context, context.hasOpenFight ? "gm" : "pack-keeper");
    return;
  }
  if (access === "anyone" || (caller.managesServer && access !== "gm")) return;
  if (access === "manager") throw new UserError(say("needs-manager"));
  if (access === "pack-keeper") {
    if (context.isPackKeeper) return;
    throw new UserError(say("needs-curator"));
  }
  if (!latest) throw new UserError(say("no-fight"));
  if (latest.gm !== caller.user.id) throw new UserError(say("needs-gm", { gm: { user: latest.gm } }));
}

/** A running fight may have secrets, so only its GM may save parts of it. */
export function checkMaySave(context: Context): void {
  const { fight, caller } = context;
  if (fight.row.over) return;
  checkAccess(context, "gm");
  if (!fight.viewerFor(caller.user.id).isGm) throw new UserError(say("adventure-no-secrets"));
}

/** For the commands of an adventure, which would otherwise be told that there is no fight. */
export function inAdventure(context: Context): Context {
  if (!context.fightIfAny?.adventuring) throw new UserError(say("no-adventure"));
  return context;
}
