import { checkAccess } from "../../commands/core/access.ts";
import type { Context } from "../../commands/core/context.ts";
import type { Reply, Result } from "../../commands/core/reply.ts";
import type { Call } from "../../engine/game/request.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import type { Fight } from "../../fights/fight.ts";
import { type ControlId, controlId } from "../../views/control-id.ts";
import { callToAdd, listMenu } from "../../views/screens/lobby.ts";
import { invoke } from "./invoke.ts";
import { picked } from "./picks.ts";

const MOST_TAPS_KEPT = 200;

/** A lobby's controls stay valid while others join, so each counts once for each user instead. */
export function once(
  callOf: (context: Context, detail: string) => Call,
): (context: Context, control: ControlId) => Result {
  return (context, control) => {
    const { controls } = context.fight.details;
    const key = `${context.caller.user.id} ${controlId(control.kind, control, control.detail)}`;
    if (controls.tapped.includes(key)) throw new UserError(say("tap-repeated"));
    controls.tapped = [...controls.tapped, key].slice(-MOST_TAPS_KEPT);
    return invoke(context, callOf(context, control.detail));
  };
}

/** The enemies that the lobby's own menu has no room for. */
export function listEnemies(context: Context, { detail }: ControlId): Reply {
  const { fight, wording } = context;
  checkAccess(context, "gm");
  const controls = listMenu(
    "spawn",
    fight.rules.spawnable(fight.openLibrary),
    Number(detail) || 0,
    fight.stamp,
    wording,
  );
  return context.tellPrivately([say("pick-enemy")], { controls });
}

export function callToSpawn({ fight }: Context, detail: string): Call {
  return callToAdd("spawn", picked(fight.rules.spawnable(fight.openLibrary), detail).name);
}

export function callToSetUp(context: Context, detail: string): Call {
  const { fight } = context;
  const difficulty = fight.rules.fitting?.difficultyOf(fight.state) ?? "easy";
  const { name } = picked(context.library(fight.rules).encounters ?? [], detail);
  return { name: "combat setup", options: { encounter: name, difficulty } };
}

/** **Next fight** is the same for everybody, so it leads to no secret. */
export function pickedEncounter(fight: Fight, detail: string): string {
  return picked(fight.openLibrary.encounters ?? [], detail).name;
}
