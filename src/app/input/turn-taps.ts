import type { Context } from "../../commands/core/context.ts";
import { type Reply, type Result, replyWith } from "../../commands/core/reply.ts";
import { callFor } from "../../engine/game/request.ts";
import type { Option, Seat } from "../../engine/game/rule-set.ts";
import { say } from "../../engine/phrase.ts";
import { notAwaited } from "../../fights/changing/actions.ts";
import { optionsOf } from "../../fights/options.ts";
import { likeliestSeat } from "../../fights/seats.ts";
import { offeredTo, offerFor } from "../../fights/viewing/offers.ts";
import { viewOf } from "../../fights/viewing/view.ts";
import { type ControlId, controlId, NotOnOffer, scopeOf } from "../../views/control-id.ts";
import { type Message, menuOf } from "../../views/message.ts";
import { ChoiceMenus, digestOf } from "../../views/screens/choices.ts";
import { offerControls } from "../../views/screens/controls.ts";
import { statusMessage } from "../../views/screens/tracker.ts";
import { labelOf } from "../../views/words/labels.ts";
import { wordingOf } from "../../views/words/wording.ts";
import { invoke } from "./invoke.ts";
import { picked } from "./picks.ts";

/** A tap on one of a turn's choices, or on a menu of them. */
export function tapInTurn(context: Context, { kind, detail }: ControlId): Result {
  const { fight, caller } = context;

  const awaited = fight.awaited.filter((seat) => fight.isDecidedBy(seat, caller.user.id));
  if (awaited.length === 0) return tapForPlayer(context, { kind, detail });
  if (kind === "actors") return listActors(context, awaited);

  const { scope, seats } = seatsMeant(context, detail);
  const wanted = detail.slice(scope.length);
  const options = optionsOf(fight, seats);
  if (kind === "act") {
    return invoke(context, callFor(optionMeant(options, wanted).action));
  }

  const wording = wordingOf(fight.locale);
  const menus = new ChoiceMenus(options, fight.stamp, wording, scope);
  const controls = kind === "page" ? menus.page(wanted) : menus.controls([]);
  if (!controls || !seats[0]) throw new NotOnOffer();
  if (kind === "page") return withMap(context, { text: wording.lines(fight.cueFor(caller.user.id)), controls });
  const sheet = fight.rules.sheet(fight.state, seats[0].name, fight.viewerFor(caller.user.id));
  return withMap(context, { text: wording.lines(sheet), controls });
}

function optionMeant(options: readonly Option[], wanted: string): Option {
  const option = options.find((each) => digestOf(each) === wanted);
  if (!option) throw new NotOnOffer();
  return option;
}

/** The GM may answer a player's buttons, as far as the channel sees them, and is first asked whether they mean to. */
export function tapForPlayer(context: Context, { kind, detail }: Pick<ControlId, "kind" | "detail">): Result {
  const { fight, caller, wording } = context;
  const seats = offeredTo(fight).filter((seat) => fight.mayActFor(caller.user.id, seat));
  if (seats.length === 0 || kind === "actors" || kind === "actor") throw notAwaited(fight, caller.user.id);
  const options = optionsOf(fight, seats).filter(({ secret }) => !secret);
  const menus = new ChoiceMenus(options, fight.stamp, wording);
  if (kind === "page") {
    const controls = menus.page(detail);
    if (!controls) throw notAwaited(fight, caller.user.id);
    return withMap(context, { text: wording.lines(fight.cueFor(caller.user.id)), controls });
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
  const question = say("proxy-confirm", { name, choice: labelOf(option) });
  return { ...context.tellPrivately([question], { controls: [{ buttons: [yes] }] }), ok: false };
}

/** A user's own sheet, hand and choices. */
export function ownView(context: Context): Reply {
  const { fight } = context;
  const user = context.caller.user.id;
  const wording = wordingOf(fight.locale);
  const seat = likeliestSeat(fight, user);
  const phrases = [...fight.rules.sheet(fight.state, seat.name, fight.viewerFor(user)), ...fight.cueFor(user)];
  // A sheet and a cue may both tell what is left to spend.
  const text = wording.lines([...new Map(phrases.map((phrase) => [JSON.stringify(phrase), phrase])).values()]);
  const isAwaited = offeredTo(fight).some(({ name }) => name === seat.name);
  return withMap(context, { text, controls: isAwaited ? offerControls(offerFor(fight, user), wording) : undefined });
}

/** A private answer, with the map as only the caller may see it. */
export function withMap({ fight, caller }: Context, parts: Partial<Message> = {}): Reply {
  return replyWith({
    ...statusMessage(viewOf(fight, caller.user.id, { withReach: true }), caller.readsTextMaps),
    ...parts,
  });
}

/** Where several may act in any order, the one to go next is picked from a menu. */
function listActors(context: Context, awaited: readonly Seat[]): Reply {
  const { fight, wording } = context;
  const entries = awaited.map((seat) => ({
    id: controlId("actor", fight.stamp, scopeOf(seat.name)),
    label: wording.name(seat.name),
  }));
  return withMap(context, { controls: menuOf(wording.plain(say("menu-actors")), entries) });
}

/** The caller's awaited combatants whose choices a control is among. */
export function seatsMeant({ fight, caller }: Context, detail: string): { scope: string; seats: Seat[] } {
  const scope = detail.slice(0, detail.indexOf("_") + 1);
  const among = scope ? fight.awaited.filter((seat) => scopeOf(seat.name) === scope) : offeredTo(fight);
  return { scope, seats: among.filter((seat) => fight.isDecidedBy(seat, caller.user.id)) };
}

export function tapSheet(context: Context, { detail }: ControlId): Result {
  const { name } = picked(context.fight.rosterFor(context.caller.user.id), detail);
  return invoke(context, { name: "sheet", options: { who: name } });
}
