import { checkAccess } from "../commands/core/access.ts";
import type { Context } from "../commands/core/context.ts";
import type { Result } from "../commands/core/reply.ts";
import type { Named } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import type { Call } from "../engine/request.ts";
import { UserError } from "../engine/user-error.ts";
import { joinableFor } from "../fights/opening.ts";
import { type ControlId, digest } from "../views/control-id.ts";
import { listRows } from "../views/lobby.ts";
import { invoke } from "./invoke.ts";
import { staleTap } from "./turn-taps.ts";

const MOST_TAPS_KEPT = 200;

/** The opening message's controls stay valid while others join, so each counts once for each user instead. */
export function tapInLobby(context: Context, { kind, detail }: ControlId, tapKey: string): Result {
  const { fight } = context;
  const { controls } = fight.details;
  const joins = kind === "join" || kind === "joins";
  if (!joins) checkAccess(context, "gm");
  const { phase } = fight.standing;
  if (phase !== "setup" && !(joins && phase === "fight")) return staleTap(context);
  const listed = (): readonly Named[] => (joins ? joinableFor(context) : fight.rules.spawnable(fight.library));
  if (kind === "joins" || kind === "spawns") {
    const rows = listRows(joins ? "join" : "spawn", listed(), Number(detail) || 0, fight.stamp, context.wording);
    return context.tellPrivately([joins ? say("pick-character") : say("pick-enemy")], { rows });
  }
  if (controls.tapped.includes(tapKey)) throw new UserError(say("tap-repeated"));
  controls.tapped = [...controls.tapped, tapKey].slice(-MOST_TAPS_KEPT);
  return invoke(
    context,
    lobbyCall(kind, () => listed().find(({ name }) => digest(name) === detail)),
  );
}

function lobbyCall(kind: ControlId["kind"], picked: () => Named | undefined): Call {
  if (kind === "start") return { name: "combat start", options: {} };
  if (kind === "auto") return { name: "gm auto", options: { mode: "on" } };
  const name = picked()?.name;
  if (name === undefined) throw new UserError(say("tap-not-yours"));
  return kind === "join" ? { name: "join", options: { character: name } } : { name: "spawn", options: { enemy: name } };
}
