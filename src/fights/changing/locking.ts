import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { Change } from "../change.ts";
import type { Fight, FightContext } from "../fight.ts";
import { isLockedOut, playersOf } from "../lock.ts";
import type { Outcome } from "../outcomes.ts";
import { commit } from "./commit.ts";
import { runningFight } from "./directions.ts";

// A GM can close the table to new players.

/** `/gm lock`. Like a handover, it is no step that an undo takes back. */
export function setLock(context: FightContext, mode: "on" | "off"): Outcome {
  const fight = runningFight(context);
  const change = new Change(context, fight);
  fight.details.lock = mode === "on" ? { players: playersOf(fight) } : undefined;
  change.story.push(say(`lock-${mode}`));
  return commit(change, "control");
}

/** The party has just come along from the last fight, and it is still the same table. */
export function carryLock(change: Change, last: Fight): void {
  if (!last.details.lock) return;
  change.fight.details.lock = { players: playersOf(change.fight) };
  change.story.push(say("lock-on"));
}

export function checkLock(fight: Fight, user: string): void {
  if (isLockedOut(fight, user)) throw new UserError(say("table-locked", { gm: { user: fight.row.gm } }));
}
