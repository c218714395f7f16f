import { checkAccess } from "../commands/core/access.ts";
import type { Context } from "../commands/core/context.ts";
import type { Result } from "../commands/core/reply.ts";
import type { Named } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import type { Fight } from "../fights/fight.ts";
import { joinableFor } from "../fights/joinable.ts";
import type { ControlId } from "../views/control-id.ts";
import { AUTO, callToAdd, callToBring, listRows, START } from "../views/lobby.ts";
import { invoke } from "./invoke.ts";
import { picked } from "./picks.ts";
import { tapPlayerMenu } from "./player-menu-taps.ts";
import { staleTap } from "./turn-taps.ts";

const MOST_TAPS_KEPT = 200;

/** A lobby's controls stay valid while others join, so each counts once for each user instead. */
export function tapInLobby(context: Context, { kind, detail }: ControlId, tapKey: string): Result {
  const { fight } = context;
  const { controls } = fight.details;
  const joins = kind === "join" || kind === "joins" || kind === "bring";
  if (!joins) checkAccess(context, "gm");
  const { phase } = fight.standing;
  if (phase !== "setup" && !(joins && (phase === "fight" || phase === "story"))) return staleTap(context);

  if (kind === "joins") return tapPlayerMenu(context, detail);
  if (kind === "bring") return invoke(context, callToBring(picked(joinableFor(context), detail).name));
  if (kind === "spawns") {
    const rows = listRows(
      "spawn",
      fight.rules.spawnable(fight.openLibrary),
      Number(detail) || 0,
      fight.stamp,
      context.wording,
    );
    return context.tellPrivately([say("pick-enemy")], { rows });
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
  const listed: readonly Named[] = joins ? joinableFor(context) : fight.rules.spawnable(fight.openLibrary);
  return invoke(context, callToAdd(joins ? "join" : "spawn", picked(listed, detail).name));
}

export function pickedEncounter(fight: Fight, detail: string): string {
  return picked(fight.openLibrary.encounters ?? [], detail).name;
}
