import type { Content } from "../../engine/content.ts";
import { decide, playOn } from "../../engine/decide.ts";
import { quickDice } from "../../engine/dice.ts";
import { finder } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import { NO_CONTENT } from "../../engine/simulation.ts";
import type { Context } from "../core/context.ts";
import { type OptionSpec, required, text } from "../core/options.ts";
import { must } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";
import { suggestCombatants } from "../core/suggestions.ts";
import { announceProxy } from "./acting.ts";
import { commit } from "./commit.ts";
import { consentersOf, petition } from "./consent.ts";
import { Step } from "./step.ts";
import type { Table } from "./table.ts";

/** Carries out an order that needs no turn, or asks for it where others must agree first. */
export function direct(context: Context, order: Order, library: Content = NO_CONTENT): Reply {
  const consenters = consentersOf(context, order);
  if (consenters.length > 0) {
    rehearse(context.table, order, library);
    return petition(context, order, consenters);
  }
  const step = new Step(context);
  const [skipped] = order.verb === "skip" ? context.table.awaited : [];
  if (skipped) announceProxy(step, skipped);
  step.isConcealed = context.table.ledger.livesInWords && givesLife(order);
  return commit(step.order(order, library), "order");
}

function givesLife(order: Order): boolean {
  return order.verb === "set" ? order.values.life !== undefined : order.verb === "spawn" && order.oneOff !== undefined;
}

/** Throws the refusal that an order would get, and otherwise changes nothing. */
export function rehearse({ rules, state, wording }: Table, order: Order, library: Content = NO_CONTENT): void {
  const play = playOn(rules, structuredClone(state), quickDice(0), undefined, finder(wording.name));
  must(decide(rules, play, order, library));
}

export const who: OptionSpec<string> = required(text("who", suggestCombatants));

/** The exact name of the combatant that the caller means. */
export function nameOf({ table, caller }: Context, typed: string): string {
  return table.seat(typed, caller.user.id).name;
}
