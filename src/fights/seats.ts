// Which of their combatants a user means.

import type { Seat } from "../engine/game/rule-set.ts";
import { type Named, namesOf } from "../engine/names.ts";
import { type Key, say, someOf } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import type { Fight, FightContext } from "./fight.ts";

/** The heroes whom the caller has brought, whoever plays them just now. A hero's link has only its own. */
export function ownSeats({ fight, caller }: FightContext): Seat[] {
  return fight.rosterFor(caller.user.id).filter((seat) => seat.owner === caller.user.id && fight.isWithinLink(seat));
}

/** The caller's hero that `as` names, or else their only one. `notYours` is the message for somebody else's. */
export function ownHero(context: FightContext, as: string | undefined, notYours: Key = "not-yours"): Seat {
  const own = ownSeats(context);
  if (as === undefined) return onlyOf(own);
  const seat = context.fight.seat(as, context.caller.user.id);
  if (!own.includes(seat)) throw new UserError(say(notYours, { name: seat.name }));
  return seat;
}

/** The combatant that a user most likely means by their own: one who is awaited, and their hero before a GM's enemy. */
export function likeliestSeat(fight: Fight, user: string): Seat {
  const isOwn = (seat: Seat) => fight.isDecidedBy(seat, user);
  const roster = fight.rosterFor(user);
  const seat =
    fight.awaited.find(isOwn) ??
    roster.find((each) => each.owner === user && fight.isWithinLink(each)) ??
    roster.find(isOwn);
  if (!seat) throw new UserError(say("not-in-fight"));
  return seat;
}

export function onlyOf(own: readonly Seat[]): Seat {
  const [seat, another] = own;
  if (!seat) throw new UserError(say("not-in-fight"));
  if (another) throw chooseAmong(own);
  return seat;
}

/** Asks the user to say with `as` which of these they mean. */
export function chooseAmong(candidates: readonly Named[]): UserError {
  return new UserError(say("choose-actor", { names: someOf(namesOf(candidates)) }));
}
