import { notInGame } from "../../engine/decide.ts";
import { fold, namesOf } from "../../engine/names.ts";
import type { Action, ActionVerb } from "../../engine/orders.ts";
import { listOf, say, someOf } from "../../engine/phrase.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Seat } from "../../engine/rule-set.ts";
import { withChance } from "../../views/labels.ts";
import type { Context } from "../core/context.ts";
import { type OptionSpec, type Suggest, text } from "../core/options.ts";
import { must, Refused, refused } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";
import { suggestNames } from "../core/suggestions.ts";
import { commit } from "./commit.ts";
import { Step } from "./step.ts";
import type { Table } from "./table.ts";

type Unsigned<A> = A extends Action ? Omit<A, "actor"> : never;

/** Carries out an action for the combatant that `as` names, or else for the caller's who is awaited. */
export function act(context: Context, as: string | undefined, action: Unsigned<Action>): Reply {
  const { table } = context;
  if (!table.rules.verbs[action.verb]) must(notInGame(table.rules, action.verb));
  const actor = actorOf(context, as);
  const step = new Step(context);
  const isBlind = announceProxy(step, actor) && !table.isInSight(actor.name);
  step.isConcealed =
    isBlind ||
    (table.rules.secrets.isTelling?.(
      table.state,
      { ...action, actor: actor.name },
      table.viewerFor(context.caller.user.id),
      context.find,
    ) ??
      false);
  try {
    step.order({ ...action, actor: actor.name });
  } catch (error) {
    // The rules' own reason would tell the GM where an unseen hero stands.
    throw isBlind && error instanceof Refused ? refused("proxy-unseen", { name: actor.name }) : error;
  }
  return commit(step, "action");
}

/** The message says so when the GM acts for a player. Returns whether that is so. */
export function announceProxy({ table, context, story }: Step, seat: Seat): boolean {
  const isProxy = table.userOf(seat) !== context.caller.user.id;
  if (isProxy) story.push(say("gm-acts-for", { name: seat.name }));
  return isProxy;
}

export function mayActFor(table: Table, user: string, seat: Seat): boolean {
  return table.userOf(seat) === user || (user === table.row.gm && table.rules.sides.gmActsForPlayers);
}

/** The combatant that the caller names, if it is theirs to command. */
export function commandedSeat({ table, caller }: Context, as: string): Seat {
  const seat = table.seat(as, caller.user.id);
  if (!mayActFor(table, caller.user.id, seat)) throw refused("not-yours", { name: seat.name });
  return seat;
}

function actorOf(context: Context, as: string | undefined): Seat {
  const { table } = context;
  const user = context.caller.user.id;
  const { phase } = table.standing;
  if (phase === "over") throw refused("fight-over");
  if (phase === "setup") throw refused("not-started");
  const named = as === undefined ? undefined : commandedSeat(context, as);
  const own = table.awaited.filter((seat) => (named ? seat.name === named.name : table.userOf(seat) === user));
  if (own.length > 1 && phase === "aftermath") throw refused("choose-actor", { names: someOf(namesOf(own)) });
  if (own[0]) return own[0];
  throw new Refused(notAwaited(table, user, named));
}

/** Says who is awaited instead, and what the user can do meanwhile. */
export function notAwaited(table: Table, user: string, named?: Seat): Refusal {
  const cue = table.rules.cue(table.state, table.viewerFor(user)).slice(0, 1);
  const [awaited] = table.awaited;
  if (named) return new Refusal([say("not-awaited", { name: named.name }), ...cue]);
  if (awaited && mayActFor(table, user, awaited)) return new Refusal([...cue, say("try-as", { name: awaited.name })]);
  const isIn = user === table.row.gm || table.rosterFor(user).some(({ owner }) => owner === user);
  return isIn ? new Refusal([say("not-your-turn"), ...cue]) : refuse("not-in-fight");
}

export const as: OptionSpec<string | undefined> = text("as", (context) => {
  const { table, caller } = context;
  return suggestNames(
    context,
    table.awaited.filter((seat) => mayActFor(table, caller.user.id, seat)),
  );
});

/** Suggests one option of an action from the rule set's legal options, narrowed by the others already typed. */
export function legal(verb: ActionVerb, field: string): Suggest {
  return (context, typed) => {
    const { table, wording } = context;
    const actor = actorOf(context, typeof typed.as === "string" && typed.as ? typed.as : undefined);
    const isOwn = table.userOf(actor) === context.caller.user.id;
    const offered = table.rules
      .options(table.state, actor.name)
      .filter(({ action, secret }) => action.verb === verb && (isOwn || !secret))
      .map((option) => ({ option, values: new Map(Object.entries(option.action)) }));
    const agrees = (values: Map<string, unknown>) =>
      Object.entries(typed).every(([name, value]) => {
        const known = String(values.get(name) ?? "");
        return name === field || name === "as" || [known, wording.name(known)].map(fold).includes(fold(String(value)));
      });
    const narrowed = offered.filter(({ values }) => agrees(values));
    return (narrowed.length > 0 ? narrowed : offered).flatMap(({ option, values }) => {
      const value = values.get(field);
      if (typeof value !== "string") return [];
      const label = listOf([withChance(value, option.chance), ...(option.note ? [option.note] : [])]);
      return [{ label: wording.plain(say("plain", { text: label })), value }];
    });
  };
}
