import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { search } from "../../skirmish/ground/searching.ts";
import { named } from "../../skirmish/model/state.ts";
import type { SealsPlay } from "../model/events.ts";
import { type Fighter, type Seals, turnOf } from "../model/state.ts";
import { endTurn } from "./turns.ts";

/** A search takes the whole turn, steps and all. So it never keeps a turn from ending by itself (S5). */
export function checkSearching(state: Seals, { name, spent }: Fighter): Objection {
  const hasBegun = spent.actions + spent.steps + spent.shots + turnOf(state).triedFree.length > 0;
  return hasBegun ? refuse("search-takes-turn", { name }) : undefined;
}

export function searchAround(play: SealsPlay, { actor }: Order<"search">): Objection {
  const hero = named(play.state, actor);
  const objection = checkSearching(play.state, hero) ?? search(play, hero);
  if (!objection) endTurn(play, hero, "searching");
  return objection;
}
