import type { Context } from "../commands/core/context.ts";
import type { Reply, Result } from "../commands/core/reply.ts";
import { replyWith } from "../commands/core/reply.ts";
import { say } from "../engine/phrase.ts";
import { callFor } from "../engine/request.ts";
import type { Option, Seat } from "../engine/rule-set.ts";
import { UserError } from "../engine/user-error.ts";
import { notAwaited } from "../fights/actions.ts";
import { offeredTo, offerFor, statusFor } from "../fights/offers.ts";
import { optionsOf } from "../fights/options.ts";
import { ChoiceMenus, digestOf } from "../views/choices.ts";
import type { ControlId } from "../views/control-id.ts";
import { controlId, digest, scopeOf } from "../views/control-id.ts";
import { offerRows } from "../views/controls.ts";
import { labelOf } from "../views/labels.ts";
import type { Message } from "../views/message.ts";
import { menuRows } from "../views/rows.ts";
import { statusMessage } from "../views/tracker.ts";
import { wordingOf } from "../views/wording.ts";
import { invoke } from "./invoke.ts";

/** A tap on one of the controls that hold only until the fight moves on. */
export function tapInTurn(context: Context, { kind, moment, detail }: ControlId): Result {
  const { fight, caller } = context;
  if (moment !== fight.stamp.moment) return staleTap(context);
  if (kind === "loot") return invoke(context, { name: "loot", options: {} });

  const awaited = fight.awaited.filter((seat) => fight.userOf(seat) === caller.user.id);
  if (awaited.length === 0 || kind === "proxy") return tapForPlayer(context, { kind, detail });
  if (kind === "actors") return listActors(context, awaited);

  const { scope, seats } = seatsMeant(context, detail);
  const wanted = detail.slice(scope.length);
  const options = optionsOf(fight, seats);
  if (kind === "act") {
    return invoke(context, callFor(optionMeant(options, wanted).action));
  }

  const wording = wordingOf(fight.locale);
  const menus = new ChoiceMenus(options, fight.stamp, wording, scope);
  const rows = kind === "page" ? menus.page(wanted) : menus.rows([]);
  if (!rows || !seats[0]) throw new UserError(say("tap-not-yours"));
  if (kind === "page") return withMap(context, { text: wording.lines(fight.cueFor(caller.user.id)), rows });
  const sheet = fight.rules.sheet(fight.state, seats[0].name, fight.viewerFor(caller.user.id));
  return withMap(context, { text: wording.lines(sheet), rows });
}

function optionMeant(options: readonly Option[], wanted: string): Option {
  const option = options.find((each) => {
    const own = digest(each.action);
    return wanted === own || (wanted.startsWith(own) && wanted === digestOf(each));
  });
  if (!option) throw new UserError(say("tap-not-yours"));
  return option;
}

/** The GM may answer a player's buttons, as far as the channel sees them, and is first asked whether they mean to. */
function tapForPlayer(context: Context, { kind, detail }: Pick<ControlId, "kind" | "detail">): Result {
  const { fight, caller, wording } = context;
  const seats = offeredTo(fight).filter((seat) => fight.mayActFor(caller.user.id, seat));
  if (seats.length === 0 || kind === "actors" || kind === "actor") throw notAwaited(fight, caller.user.id);
  const options = optionsOf(fight, seats).filter(({ secret }) => !secret);
  const menus = new ChoiceMenus(options, fight.stamp, wording);
  if (kind === "page") {
    const rows = menus.page(detail);
    if (!rows) throw notAwaited(fight, caller.user.id);
    return withMap(context, { text: wording.lines(fight.cueFor(caller.user.id)), rows });
  }
  const option = optionMeant(options, detail);
  const call = callFor(option.action);
  if (kind === "proxy") return invoke(context, call);
  const name = option.action.actor;
  const yes = {
    id: controlId("proxy", fight.stamp, detail),
    label: wording.plain(say("proxy-yes", { name })),
    style: "main",
    call,
  } as const;
  const question = say("proxy-confirm", { name, choice: option.title ?? labelOf(option) });
  return { ...context.tellPrivately([question], { rows: [{ buttons: [yes] }] }), ok: false };
}

/** Whoever is awaited gets the current choices with the refusal, so that they need not look for them. */
export function staleTap(context: Context): Reply {
  const { fight } = context;
  const user = context.caller.user.id;
  const isAwaited =
    fight.standing.phase === "story"
      ? fight.isPlayedBy(user)
      : offeredTo(fight).some((seat) => fight.userOf(seat) === user);
  const rows = isAwaited ? offerRows(offerFor(fight, user), context.wording) : undefined;
  const phrases = [say("tap-stale"), ...fight.cueFor(user).slice(0, 1)];
  return { ...context.tellPrivately(phrases, { tone: "refusal", rows }), ok: false };
}

/** A user's own sheet, hand and choices. */
export function ownView(context: Context): Reply {
  const { fight } = context;
  const user = context.caller.user.id;
  const wording = wordingOf(fight.locale);
  const seat = fight.ownSeat(user);
  const phrases = [...fight.rules.sheet(fight.state, seat.name, fight.viewerFor(user)), ...fight.cueFor(user)];
  // A sheet and a cue may both tell what is left to spend.
  const text = [...new Set(phrases.map(wording.markdown))].join("\n");
  const isAwaited = offeredTo(fight).some(({ name }) => name === seat.name);
  return withMap(context, { text, rows: isAwaited ? offerRows(offerFor(fight, user), wording) : undefined });
}

/** A private answer, with the map as only the caller may see it. */
export function withMap({ fight, caller }: Context, parts: Partial<Message> = {}): Reply {
  return replyWith({ ...statusMessage(statusFor(fight, caller.user.id, true), caller.readsTextMaps), ...parts });
}

/** Where several may act in any order, the one to go next is picked from a menu. */
function listActors(context: Context, awaited: readonly Seat[]): Reply {
  const { fight, wording } = context;
  const entries = awaited.map((seat) => ({
    id: controlId("actor", fight.stamp, scopeOf(seat.name)),
    label: wording.name(seat.name),
  }));
  return withMap(context, { rows: menuRows(wording.plain(say("menu-actors")), entries) });
}

/** The caller's awaited combatants whose choices a control is among. */
export function seatsMeant({ fight, caller }: Context, detail: string): { scope: string; seats: Seat[] } {
  const scope = detail.slice(0, detail.indexOf("_") + 1);
  const among = scope ? fight.awaited.filter((seat) => scopeOf(seat.name) === scope) : offeredTo(fight);
  return { scope, seats: among.filter((seat) => fight.userOf(seat) === caller.user.id) };
}
