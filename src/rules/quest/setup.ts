import { resolve } from "../../engine/content.ts";
import type { Find } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import { type Objection, Refusal } from "../../engine/refusal.ts";
import type { Opening } from "../../engine/rule-set.ts";
import { readOpening } from "../skirmish/encounters.ts";
import { arrivalOf, checkStart, enter } from "../skirmish/roster.ts";
import { newSkirmish } from "../skirmish/state.ts";
import { creatureSchema, type QuestContent } from "./content.ts";
import { type Fighter, HOUSE_RULES, type Quest, type QuestPlay } from "./state.ts";
import { beginRound, rollAllInitiative, rollInitiative } from "./turns.ts";

/** Q1 */
export function open(opening: Opening, library: QuestContent, find: Find): { state: Quest; orders: Order[] } | Refusal {
  const prepared = readOpening("squares", opening, library, find);
  if (prepared instanceof Refusal) return prepared;
  const state: Quest = {
    ...newSkirmish(prepared.field),
    houseRules: HOUSE_RULES.filter((rule) => opening.houseRules.includes(rule)),
    surprise: false,
    rematch: false,
    side: "heroes",
    pending: [],
    upcoming: [],
  };
  return { state, orders: prepared.orders };
}

export function arrive(play: QuestPlay, order: Order<"join" | "spawn">, library: QuestContent): Objection {
  const spawn = order.verb === "spawn" ? order : undefined;
  const arrival = arrivalOf(order, library.creatures, creatureSchema.parse);
  if (arrival instanceof Refusal) return arrival;
  const spells = resolve(arrival.block.spells, library.spells);
  if (spells instanceof Refusal) return spells;
  const essential = spawn !== undefined && (spawn.essential ?? arrival.block.essential);
  const firstRound = play.state.round + 1;
  const newcomers = enter<Fighter>(play, arrival, (newcomer) => {
    return { ...newcomer, spells, cast: [], essential, initiative: null, firstRound, start: newcomer.at };
  });
  if (newcomers instanceof Refusal) return newcomers;
  // Q2: a latecomer rolls on entry.
  if (!spawn && play.state.phase === "fight") for (const hero of newcomers) rollInitiative(play, hero);
  return undefined;
}

export function start(play: QuestPlay, order: Order<"start">): Objection {
  const objection = checkStart(play.state);
  if (objection) return objection;
  play.emit({ type: "started", surprise: order.surprise ?? false });
  rollAllInitiative(play);
  beginRound(play, 1);
  return undefined;
}
