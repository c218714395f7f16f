import { namesOf } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { Change } from "../change.ts";
import { waitEndsAt } from "../deadlines.ts";
import type { Fight, FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { isLeftToBot } from "../stand-ins.ts";
import { offeredTo } from "../viewing/offers.ts";
import { viewOf } from "../viewing/view.ts";
import { commit } from "./commit.ts";

/** Reminds whoever is awaited, or passes for them, if the server has asked for that and the time has come. */
export function nudge(context: FightContext): Outcome | undefined {
  const { fight, services } = context;
  const { waiting } = fight.details;
  const { remindAfter } = fight.settings;
  // The clock was ahead when the wait began.
  waiting.since = Math.min(waiting.since, services.now());
  const dueAt = waitEndsAt(fight);
  if (dueAt === null || dueAt > services.now()) {
    fight.save();
    return undefined;
  }
  if (remindAfter === null || waiting.reminded) return passForAbsent(context);

  // After the bot was down, the player still gets the whole time between the reminder and the pass.
  Object.assign(waiting, { reminded: true, since: services.now() - remindAfter });
  fight.save();
  return { kind: "reminded", locale: fight.locale, view: viewOf(fight, null), users: usersAwaited(fight) };
}

function usersAwaited(fight: Fight): string[] {
  const isPartys = fight.standing.phase !== "fight";
  const seats = isPartys ? fight.rosterFor(null).filter((seat) => seat.owner && !isLeftToBot(seat)) : offeredTo(fight);
  return [...new Set(seats.map((seat) => fight.userOf(seat)))];
}

function passForAbsent({ services, caller, fight }: FightContext): Outcome {
  const change = new Change({ services, caller, call: { name: "gm skip", options: {} }, agreed: false }, fight);
  change.story.push(say("time-is-up"));
  // All who could have acted have had their time, or an absent GM would be waited for once for every goblin.
  const overdue = new Set(namesOf(fight.awaited));
  while (fight.standing.phase === "fight" && overdue.delete(fight.awaited[0]?.name ?? "")) {
    change.order({ verb: "skip" });
  }
  return { ...commit(change, "action"), forCaller: undefined };
}
