import { notInGame } from "../../engine/game/decide.ts";
import type { Action, ActionVerb, Order } from "../../engine/game/orders.ts";
import type { Seat } from "../../engine/game/rule-set.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { Change } from "../change.ts";
import type { Fight, FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { chooseAmong, onlyOf } from "../seats.ts";
import { commit } from "./commit.ts";

type WithoutActor<A> = A extends Action ? Omit<A, "actor"> : never;

/** Carries out an action for the combatant that `as` names, or else for the caller's who is awaited. */
export function act(context: FightContext, as: string | undefined, asked: WithoutActor<Action>): Outcome {
  const { fight, caller } = context;
  const { rules, state } = fight;
  if (!rules.verbs[asked.verb]) orThrow(notInGame(rules, asked.verb));
  const actor = actorOf(context, as, asked.verb);
  const action = { ...asked, actor: actor.name };

  const change = new Change(context, fight);
  const isBlind = change.announceProxy(actor) && rules.secrets.isUnseen?.(state, actor.name);
  const revealsSecret = rules.secrets.revealsSecret?.(state, action, fight.viewerFor(caller.user.id), fight.find);
  change.isConcealed = Boolean(isBlind || revealsSecret);
  try {
    change.orderAsTyped(action);
  } catch (error) {
    // The rules' own reason would tell the GM where an unseen hero stands.
    throw isBlind && error instanceof UserError ? new UserError(say("proxy-unseen", { name: actor.name })) : error;
  }
  return commit(change, "action");
}

/** Sets the standing answers of the combatant that `as` names, or else of the caller's only one. */
export function setReactions(
  context: FightContext,
  as: string | undefined,
  answers: Omit<Order<"reactions">, "verb" | "who">,
): Outcome {
  const seat = as === undefined ? onlySeat(context) : commandedSeat(context, as);
  const change = new Change(context, context.fight);
  change.announceProxy(seat);
  return commit(change.orderAsTyped({ verb: "reactions", who: seat.name, ...answers }), "order");
}

/** The awaited combatant that `as` names, or else the caller's own. Between fights, the only action is a potion. */
export function actorOf(context: FightContext, as: string | undefined, verb?: ActionVerb): Seat {
  const { fight } = context;
  const user = context.caller.user.id;
  const { phase } = fight.standing;
  if (phase === "over") throw new UserError(say("fight-over"));
  if (phase === "story" && verb !== "use") throw new UserError(say("adventure-between-fights"));
  if (phase === "setup") throw new UserError(say("not-started"));

  const named = as === undefined ? undefined : commandedSeat(context, as);
  const own = fight.awaited.filter((seat) => (named ? seat.name === named.name : fight.isDecidedBy(seat, user)));
  if (own.length > 1 && phase !== "fight") throw chooseAmong(own);
  if (own[0]) return own[0];
  throw notAwaited(fight, user, named);
}

/** Says who is awaited instead, and what the user can do meanwhile. */
export function notAwaited(fight: Fight, user: string, named?: Seat): UserError {
  const cue = fight.cueFor(user).slice(0, 1);
  const [awaited] = fight.awaited;
  if (awaited?.standIn && fight.ownerOf(awaited) === user) return new UserError(say("you-are-away"));
  if (named) return new UserError(say("not-awaited", { name: named.name }), ...cue);
  if (awaited && fight.mayActFor(user, awaited)) return new UserError(...cue, say("try-as", { name: awaited.name }));
  return fight.isPlayedBy(user) ? new UserError(say("not-your-turn"), ...cue) : new UserError(say("not-in-fight"));
}

/** The combatant that the caller names, if it is theirs to command. */
function commandedSeat({ fight, caller }: FightContext, as: string): Seat {
  const seat = fight.seat(as, caller.user.id);
  if (!fight.mayActFor(caller.user.id, seat)) throw new UserError(say("not-yours", { name: seat.name }));
  return seat;
}

function onlySeat({ fight, caller }: FightContext): Seat {
  return onlyOf(fight.rosterFor(caller.user.id).filter((seat) => fight.isDecidedBy(seat, caller.user.id)));
}
