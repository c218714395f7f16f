import { LRUCache } from "lru-cache";
import { namesOf } from "../../engine/names.ts";
import type { Key } from "../../engine/phrase.ts";
import { say } from "../../engine/phrase.ts";
import type { Option, Seat } from "../../engine/rule-set.ts";
import type { Card, Choice, Row } from "../../views/card.ts";
import { ChoiceMenus } from "../../views/choices.ts";
import { type ControlId, controlId } from "../../views/control-id.ts";
import { lobbyRows } from "../../views/lobby.ts";
import type { Context } from "../core/context.ts";
import type { Table } from "./table.ts";

/** Those whose choices are offered: the default one in a fight, and all who may act in its aftermath. */
export function offeredTo(table: Table): readonly Seat[] {
  return table.standing.phase === "fight" ? table.awaited.slice(0, 1) : table.awaited;
}

/** The options last worked out for each fight in play. A tap needs the very ones that its buttons were made from. */
const offers = new LRUCache<number, { state: unknown; key: string; options: readonly Option[] }>({ max: 64 });

export function optionsOf({ row, rules, state, ledger }: Table, seats: readonly Seat[]): readonly Option[] {
  const key = `${ledger.hash} ${namesOf(seats).join("\n")}`;
  const last = offers.get(row.id);
  if (last?.key === key && last.state === state) return last.options;
  const options = seats.flatMap(({ name }) => rules.options(state, name));
  offers.set(row.id, { state, key, options });
  return options;
}

export function hasSecretOptions(table: Table): boolean {
  return optionsOf(table, offeredTo(table)).some(({ secret }) => secret);
}

/** The buttons and menus that go with the fight as it stands: one user's own, or with `null` the channel's. */
export function controlsFor(context: Context, table: Table, user: string | null): Row[] {
  const { rules, stamp, wording } = table;
  const { phase } = table.standing;
  if (phase === "over") return [];
  if (phase === "setup") {
    const library = context.library(rules);
    const lobby = { join: rules.joinable(library), spawn: rules.spawnable(library), piloted: table.channel.piloted };
    return lobbyRows(lobby, stamp, wording);
  }
  const mayLoot = phase === "aftermath" && !rules.holdsLoot?.(table.state);
  const loot: Choice[] = mayLoot ? [{ ...button(table, "loot", "button-loot"), style: "good" }] : [];
  const known = new Set(table.rosterFor(user).map(({ name }) => name));
  const othersMayAct = phase === "fight" && table.awaited.slice(1).some(({ name }) => known.has(name));
  const extras = [...loot, ...(othersMayAct ? [button(table, "actors", "button-actors")] : [])];
  if (user === null) return channelControls(table, known, extras);
  const own = offeredTo(table).filter((seat) => table.userOf(seat) === user);
  return new ChoiceMenus(optionsOf(table, own), stamp, wording).rows(own.length > 0 ? extras : loot);
}

function channelControls(table: Table, known: ReadonlySet<string>, extras: readonly Choice[]): Row[] {
  const { secrets } = table.rules;
  const isVeiled = (option: Option) => secrets.isVeiled?.(table.state, option) ?? false;
  const all = optionsOf(table, offeredTo(table));
  const open = all.filter((option) => isVeiled(option) || (!option.secret && known.has(option.action.actor)));
  // Among rivals the button is always there, since its coming and going would say what a hand holds.
  const forGmSide = open.length < all.length ? [button(table, "mine", "button-secret")] : [];
  const mine = secrets.hands ? [button(table, "mine", "button-hand")] : forGmSide;
  return new ChoiceMenus(open, table.stamp, table.wording).rows(
    [...extras, ...mine, button(table, "map", "button-map")],
    isVeiled,
  );
}

function button({ stamp, wording }: Table, kind: ControlId["kind"], key: Key): Choice {
  return { id: controlId(kind, stamp), label: wording.plain(say(key)) };
}

/** Calls whoever has to decide. */
export function pingOf(table: Table, key: Key = "ping-awaited"): Card["ping"] {
  const [seat] = table.awaited;
  if (!seat || table.standing.phase !== "fight") return undefined;
  const user = table.userOf(seat);
  return { users: [user], text: table.wording.markdown(say(key, { user: { user } })) };
}
