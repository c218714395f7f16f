import type { Action } from "../../../engine/game/orders.ts";
import type { QuickLevel } from "../../../engine/levels.ts";
import { byId } from "../../skirmish/model/state.ts";
import { inCharacter } from "../../skirmish/tactics/conduct.ts";
import { forGoal, type Means } from "../../skirmish/tactics/goal-tactics.ts";
import { strikeOf, weaponFor } from "../combat/attack.ts";
import { type Fighter, hasTriedFree, type Seals } from "../model/state.ts";
import { stepsLeft } from "../model/stats.ts";
import { reachOf, routesOf, routeTo, stopOnWayTo, wadesOf } from "../movement/routes.ts";
import { attackAction } from "../turns/attack-options.ts";
import { checkSearching } from "../turns/searching.ts";
import { SENSES } from "../turns/senses.ts";
import { awaitedOf } from "../turns/turns.ts";
import { chooseAsNovice } from "./novice.ts";
import { passingIfLast } from "./passing.ts";
import { choose } from "./skilled/choose.ts";
import { footingOf } from "./skilled/footing.ts";

/** So many steps lead out of most marked places. */
const STEPS_OUT = 2;

/** What the autopilot of a level does, with the fight's goal in mind. */
export function chooseAt(state: Seals, level: QuickLevel = "skilled"): Action {
  const action = chooseWithoutPassing(state, level);
  return level === "novice" ? passingIfLast(state, action) : action;
}

export function chooseWithoutPassing(state: Seals, level: QuickLevel): Action {
  const actor = awaitedOf(state);
  if (!actor) throw new Error("Nobody is awaited");
  const means: Means = {
    footing: () => footingOf(state, actor),
    wades: () => wadesOf(state, actor).map(({ to }) => to),
    canSearch: () => !checkSearching(state, actor),
    reach: () => reachOf(state, actor),
    stopOnWayTo: (goal) => stopOnWayTo(state, actor, goal),
    attackOn({ id }) {
      const target = byId(state, id);
      const weapon = weaponFor(state, actor, target);
      if (!weapon || (weapon.kind !== "pistol" && hasTriedFree(state, weapon.name, target))) return undefined;
      return attackAction(state, strikeOf(state, actor, target, weapon, 0));
    },
  };
  const against = (foes: Fighter[]) =>
    forGoal(state, actor, level, level === "novice" ? chooseAsNovice(state, foes) : choose(state, foes), means);
  if (state.question) return against([]);
  return inCharacter(state, actor, level, against, {
    reach: () =>
      routesOf(state, actor)
        .sort((a, b) => a.provoked.length - b.provoked.length || a.steps - b.steps)
        .map(({ to }) => to),
    stopOnWayTo: means.stopOnWayTo,
    canStrike: (from, at) => SENSES.canStrike(state, actor, from, at),
    movesFreely: true,
    hasMoved: actor.spent.steps > 0,
    canDartTo: (place) =>
      actor.spent.actions === 0 && (routeTo(state, actor, place)?.steps ?? 0) + STEPS_OUT <= stepsLeft(actor),
  });
}
