import { say } from "../engine/phrase.ts";
import type { Intent } from "../engine/rule-set.ts";
import { UserError } from "../engine/user-error.ts";
import type { ConsentRequest } from "./details.ts";
import type { Fight, FightContext } from "./fight.ts";
import type { ConsentAsked, Outcome } from "./outcomes.ts";

const MOST_REQUESTS = 20;

/** Everyone has agreed, and the command is now to run as its asker's. */
export interface ConsentGranted extends Pick<ConsentRequest, "asker" | "call"> {
  readonly kind: "consent-granted";
}

/** The users who have yet to agree before the caller may do this. */
export function consentersOf({ fight, caller, agreed }: FightContext, intent: Intent): string[] {
  const needed = agreed ? [] : (fight.rules.consenters?.(fight.state, intent, caller.user.id, fight.row.gm) ?? []);
  return [...new Set(needed)].filter((user) => user !== caller.user.id);
}

/** Puts the running command to the others, if it needs their consent. It replaces the caller's earlier request. */
export function askConsent(context: FightContext, intent: Intent): ConsentAsked | undefined {
  const awaiting = consentersOf(context, intent);
  if (awaiting.length === 0) return undefined;
  const { fight, caller, call } = context;
  const { consent, head } = fight.details;
  context.services.store.participants.add(fight.row, caller.user.id);
  consent.made += 1;
  const entry = intent.verb === "join" ? null : head.last;
  const request = { id: consent.made, asker: caller.user, call, awaiting, entry };
  const others = openRequests(fight).filter(({ asker }) => asker.id !== caller.user.id);
  consent.requests = [...others, request].slice(-MOST_REQUESTS);
  fight.save();
  return asked(fight, request);
}

/** Answers the given request, or else the newest that waits for the caller. */
export function answerConsent({ fight, caller }: FightContext, agrees: boolean, id?: number): Outcome | ConsentGranted {
  const user = caller.user.id;
  const open = openRequests(fight);
  const request = open.findLast((each) => (id ?? each.id) === each.id && each.awaiting.includes(user));
  if (!request) throw new UserError(say("consent-not-asked"));

  const rest = { ...request, awaiting: request.awaiting.filter((each) => each !== user) };
  const goesOn = agrees && rest.awaiting.length > 0;
  fight.details.consent.requests = [...open.filter((each) => each !== request), ...(goesOn ? [rest] : [])];
  fight.save();
  if (goesOn) return { ...asked(fight, rest), agreedBy: user };
  const { asker, call } = request;
  return agrees
    ? { kind: "consent-granted", asker, call }
    : { kind: "consent-declined", locale: fight.locale, user, call };
}

function openRequests({ details: { consent, head }, standing }: Fight): ConsentRequest[] {
  return consent.requests.filter(({ entry }) => (entry === null ? standing.phase === "setup" : entry === head.last));
}

function asked({ locale, stamp }: Fight, { id, asker, call, awaiting }: ConsentRequest): ConsentAsked {
  return { kind: "consent-asked", locale, stamp, id, asker: asker.id, call, awaiting };
}
