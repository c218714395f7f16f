import { byName, type Named } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import type { Context } from "../core/context.ts";

type Joinable = Named & Pick<Order<"join">, "saved">;

/** The caller's own characters for this game, which win on a name, and then the ready-made ones. */
export function joinableFor(context: Context): Joinable[] {
  const { table, caller, store } = context;
  const own = store.characters
    .of(caller.guild, caller.user.id)
    .filter(({ rules }) => rules === table.rules.name)
    .map(({ id, creature }): Joinable => ({ name: creature.name, saved: { id, creature } }));
  const readyMade = table.rules.joinable(context.library(table.rules)).map(({ name }) => ({ name }));
  return [...own, ...readyMade.filter(({ name }) => !byName(name, own))];
}
