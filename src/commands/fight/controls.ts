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

export function optionsOf(table: Table, seats: readonly Seat[]): Option[] {
  return seats.flatMap(({ name }) => table.rules.options(table.state, name));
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
  const button = (kind: ControlId["kind"], key: string): Choice => {
    return { id: controlId(kind, stamp), label: wording.plain(say(key)) };
  };
  const loot: Choice[] = phase === "aftermath" ? [{ ...button("loot", "button-loot"), style: "good" }] : [];
  if (user !== null) {
    const own = offeredTo(table).filter((seat) => table.userOf(seat) === user);
    return new ChoiceMenus(optionsOf(table, own), stamp, wording).rows(loot);
  }
  const all = optionsOf(table, offeredTo(table));
  const known = new Set(table.rosterFor(null).map(({ name }) => name));
  const open = all.filter(({ secret, action }) => !secret && known.has(action.actor));
  // Among rivals the button is always there, since its coming and going would say what a hand holds.
  const forGmSide = open.length < all.length ? [button("mine", "button-secret")] : [];
  const mine = rules.hasGmSide ? forGmSide : [button("mine", "button-hand")];
  return new ChoiceMenus(open, stamp, wording).rows([...loot, ...mine, button("map", "button-map")]);
}

/** Calls whoever has to decide. */
export function pingOf(table: Table, key = "ping-awaited"): Card["ping"] {
  const [seat] = table.awaited;
  if (!seat || table.standing.phase !== "fight") return undefined;
  const user = table.userOf(seat);
  return { users: [user], text: table.wording.markdown(say(key, { user: { user } })) };
}
