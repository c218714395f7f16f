import { checkAccess } from "../commands/core/access.ts";
import type { Context } from "../commands/core/context.ts";
import type { Result } from "../commands/core/reply.ts";
import type { Described, Named } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import type { Fight } from "../fights/fight.ts";
import { joinableFor } from "../fights/heroes.ts";
import type { ControlId } from "../views/control-id.ts";
import { digest } from "../views/control-id.ts";
import { AUTO, callToAdd, listRows, START } from "../views/lobby.ts";
import { invoke } from "./invoke.ts";
import { staleTap } from "./turn-taps.ts";

const MOST_TAPS_KEPT = 200;

/** A lobby's controls stay valid while others join, so each counts once for each user instead. */
export function tapInLobby(context: Context, { kind, detail }: ControlId, tapKey: string): Result {
  const { fight } = context;
  const { controls } = fight.details;
  const joins = kind === "join" || kind === "joins";
  if (!joins) checkAccess(context, "gm");
  const { phase } = fight.standing;
  if (phase !== "setup" && !(joins && phase === "fight")) return staleTap(context);

  const listed = (): readonly Described[] => (joins ? joinableFor(context) : fight.rules.spawnable(fight.library));
  if (kind === "joins" || kind === "spawns") {
    const rows = listRows(joins ? "join" : "spawn", listed(), Number(detail) || 0, fight.stamp, context.wording);
    return context.tellPrivately([joins ? say("pick-character") : say("pick-enemy")], { rows });
  }
  if (controls.tapped.includes(tapKey)) throw new UserError(say("tap-repeated"));
  controls.tapped = [...controls.tapped, tapKey].slice(-MOST_TAPS_KEPT);

  if (kind === "start") return invoke(context, START);
  if (kind === "auto") return invoke(context, AUTO);
  if (kind === "game") return invoke(context, { name: "combat setup", options: { rules: detail } });
  if (kind === "encounter") {
    const difficulty = fight.rules.fitting?.difficultyOf(fight.state) ?? "easy";
    return invoke(context, {
      name: "combat setup",
      options: { encounter: pickedEncounter(fight, detail), difficulty },
    });
  }
  return invoke(context, callToAdd(joins ? "join" : "spawn", picked(listed(), detail)));
}

export function pickedEncounter(fight: Fight, detail: string): string {
  return picked(fight.library.encounters ?? [], detail);
}

function picked(among: readonly Named[], detail: string): string {
  const found = among.find(({ name }) => digest(name) === detail);
  if (!found) throw new UserError(say("tap-not-yours"));
  return found.name;
}
