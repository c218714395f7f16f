import type { QuickLevel } from "../../../engine/levels.ts";
import type { Action } from "../../../engine/orders.ts";
import { forGoal } from "../../skirmish/goal-tactics.ts";
import { byId, named } from "../../skirmish/state.ts";
import { strikeOf, weaponFor } from "../combat/attack.ts";
import type { Seals } from "../model/state.ts";
import { hasTriedFree } from "../model/state.ts";
import { stopOnWayTo } from "../movement/routes.ts";
import { attackAction } from "../turns/attack-options.ts";
import { footingOf } from "./footing.ts";
import { choose } from "./index.ts";
import { chooseAsNovice } from "./novice.ts";
import { passingIfLast } from "./passing.ts";

/** What the autopilot of a level does, with the fight's goal in mind. */
export function chooseAt(state: Seals, level: QuickLevel = "skilled"): Action {
  const action = chooseWithoutPassing(state, level);
  return level === "novice" ? passingIfLast(state, action) : action;
}

export function chooseWithoutPassing(state: Seals, level: QuickLevel): Action {
  const usual = level === "novice" ? chooseAsNovice(state) : choose(state);
  const actor = named(state, usual.actor);
  return forGoal(state, actor, level, usual, {
    footing: () => footingOf(state, actor),
    stopOnWayTo: (goal) => stopOnWayTo(state, actor, goal),
    attackOn({ id }) {
      const target = byId(state, id);
      const weapon = weaponFor(state, actor, target);
      if (!weapon || (weapon.kind !== "pistol" && hasTriedFree(state, weapon.name, target))) return undefined;
      return attackAction(state, strikeOf(state, actor, target, weapon, 0));
    },
  });
}
