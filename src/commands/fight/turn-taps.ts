import { say } from "../../engine/phrase.ts";
import type { Seat } from "../../engine/rule-set.ts";
import type { Card } from "../../views/card.ts";
import { ChoiceMenus } from "../../views/choices.ts";
import { type ControlId, controlId, digest } from "../../views/control-id.ts";
import { menuRows } from "../../views/rows.ts";
import { invoke } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { Refused, refused } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";
import { notAwaited } from "./acting.ts";
import { controlsFor, offeredTo, optionsOf } from "./controls.ts";
import { statusCard } from "./status.ts";

/** A tap on one of the controls that hold only until the fight moves on. */
export function tapInTurn(context: Context, { kind, moment, detail }: ControlId): Reply {
  const { table, caller } = context;
  if (moment !== table.ledger.moment) return stale(context);
  if (kind === "loot") return invoke(context, { name: "loot", options: {} });
  const isOwn = (seat: Seat) => table.userOf(seat) === caller.user.id;
  const awaited = table.awaited.filter(isOwn);
  if (awaited.length === 0) throw new Refused(notAwaited(table, caller.user.id));
  if (kind === "actors") return listActors(context, awaited);

  const scope = detail.slice(0, detail.indexOf("_") + 1);
  const wanted = detail.slice(scope.length);
  const seats = scope ? awaited.filter((seat) => scopeOf(seat) === scope) : offeredTo(table).filter(isOwn);
  const options = optionsOf(table, seats);
  if (kind === "act") {
    const option = options.find(({ action }) => digest(action) === wanted);
    if (!option) throw refused("tap-not-yours");
    const { verb, actor, ...values } = option.action;
    return invoke(context, { name: verb, options: { ...values, as: actor } });
  }
  const menus = new ChoiceMenus(options, table.stamp, table.wording, scope);
  const rows = kind === "page" ? menus.page(wanted) : menus.rows([]);
  if (!rows || !seats[0]) throw refused("tap-not-yours");
  if (kind === "page") return withMap(context, { rows });
  const sheet = table.rules.sheet(table.state, seats[0].name, table.viewerFor(caller.user.id));
  return withMap(context, { text: table.wording.lines(sheet), rows });
}

/** Whoever is awaited gets the current choices with the refusal, so that they need not look for them. */
export function stale(context: Context): Reply {
  const { table, caller } = context;
  const cue = table.rules.cue(table.state, table.viewerFor(caller.user.id)).slice(0, 1);
  const isAwaited = offeredTo(table).some((seat) => table.userOf(seat) === caller.user.id);
  const rows = isAwaited ? controlsFor(context, table, caller.user.id) : undefined;
  return { ...context.confide([say("tap-stale"), ...cue], { tone: "refusal", rows }), ok: false };
}

/** A user's own sheet, hand and choices. */
export function ownView(context: Context): Reply {
  const { table } = context;
  const user = context.caller.user.id;
  const seat = table.ownSeat(user);
  const viewer = table.viewerFor(user);
  const phrases = [...table.rules.sheet(table.state, seat.name, viewer), ...table.rules.cue(table.state, viewer)];
  // A sheet and a cue may both tell what is left to spend.
  const text = [...new Set(phrases.map(table.wording.markdown))].join("\n");
  const isAwaited = offeredTo(table).some(({ name }) => name === seat.name);
  return withMap(context, { text, rows: isAwaited ? controlsFor(context, table, user) : undefined });
}

/** Where several may act in any order, the one to go next is picked from a menu. */
function listActors(context: Context, awaited: readonly Seat[]): Reply {
  const { stamp, wording } = context.table;
  const entries = awaited.map((seat) => ({
    id: controlId("actor", stamp, scopeOf(seat)),
    label: wording.name(seat.name),
  }));
  return withMap(context, { rows: menuRows(wording.plain(say("menu-actors")), entries) });
}

function scopeOf({ name }: Seat): string {
  return `${digest(name)}_`;
}

/** A private answer, with the map as only the caller may see it. */
function withMap({ table, caller }: Context, card: Partial<Card>): Reply {
  return { ok: true, cards: [{ ...statusCard(table, caller.user.id, caller.readsTextMaps), ...card }] };
}
