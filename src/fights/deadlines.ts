// When something happens to a fight that nobody plays: a reminder, a pass, or consent by silence.

import type { RuleSet, Seat, Standing } from "../engine/game/rule-set.ts";
import type { FightRow } from "../storage/tables/fights.ts";
import type { ServerSettings } from "../storage/tables/settings.ts";
import type { ConsentRequest, Details } from "./details.ts";
import type { FightServices } from "./services.ts";
import { isDeserted } from "./stand-ins.ts";

/** As much of a `Fight` as that takes. The class itself imports this file. */
interface TimedFight {
  readonly services: Pick<FightServices, "now">;
  readonly row: FightRow;
  readonly rules: RuleSet;
  readonly state: unknown;
  readonly details: Details;
  readonly standing: Standing;
  readonly settings: ServerSettings;
  readonly awaitsAutopilot: boolean;
  readonly isWaitingForReturn: boolean;
  rosterFor(user: string): readonly Seat[];
}

/** How long silence takes to count as consent, where the server has no time to pass. */
const DAY_MS = 24 * 3600_000;
/** How often to check that a worker still has the autopilot's unfinished turns. */
const AUTOPILOT_CHECK_MS = 2000;

/** When to look at the fight again, if ever. */
export function nudgeTimeOf(fight: TimedFight): number | null {
  const times = [waitEndsAt(fight) ?? [], deadlinesOf(fight)[0]?.at ?? []].flat();
  return times.length > 0 ? Math.min(...times) : null;
}

/** When a reminder or a pass is due. A round in which the bot has passed for everybody ends the passing. */
export function waitEndsAt(fight: TimedFight): number | null {
  const { rules, state, services, settings, details } = fight;
  if (fight.awaitsAutopilot) return services.now() + AUTOPILOT_CHECK_MS;
  const { remindAfter, passAfter } = settings;
  const { since, reminded, passes } = details.waiting;
  if ((remindAfter ?? passAfter) === null) return null;
  const { phase } = fight.standing;
  // The bot never decides for a whole party, so between fights it only reminds them.
  if (phase === "story" || (phase === "aftermath" && rules.adventuring?.(state))) {
    return remindAfter === null || reminded || isDeserted(rules, state) ? null : since + remindAfter;
  }
  if (phase !== "fight" || fight.isWaitingForReturn) return null;
  const isSilent = passes > 0 && passes >= fight.rosterFor(fight.row.gm).length;
  // A pass would make an open request lapse before silence could grant it. That is no loss if it asks for a pass.
  const isHeld = deadlinesOf(fight).some(({ request }) => request.call.name !== "gm skip");
  const wait = (reminded ? null : remindAfter) ?? (isSilent || isHeld ? null : passAfter);
  return wait === null ? null : since + wait;
}

export function patienceOf({ settings }: TimedFight): number {
  return settings.passAfter ?? DAY_MS;
}

/** The open requests that silence can grant, each with the time at which it does, the earliest first. */
export function deadlinesOf(fight: TimedFight): { request: ConsentRequest; at: number }[] {
  const wait = patienceOf(fight);
  return openRequests(fight)
    .flatMap((request) => (request.askedAt === undefined ? [] : [{ request, at: request.askedAt + wait }]))
    .sort((a, b) => a.at - b.at);
}

export function openRequests({ details: { consent, head }, standing }: TimedFight): ConsentRequest[] {
  return consent.requests.filter(({ entry, isLasting }) =>
    entry === null ? standing.phase === "setup" || (isLasting && standing.phase !== "over") : entry === head.last,
  );
}
