import type { Footing } from "../../../skirmish/model/footing.ts";
import { opponentsOf } from "../../../skirmish/model/unseen.ts";
import { isInRange, reaches } from "../../model/arena.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { isAlert } from "../../model/stats.ts";
import { opportunityWeapon } from "../../model/weapons.ts";
import { reachOf, stepsBetween } from "../../movement/routes.ts";
import { shootingRange } from "./shooting.ts";

/** S5: a foe can move and attack in one turn, so each counts who could get at a hex. */
export function footingOf(state: Seals, mover: Fighter): Footing {
  const foes = opponentsOf(state, mover)
    .filter(isAlert)
    .map((foe) => ({
      at: foe.at,
      reach: foe.block.move + Math.max(opportunityWeapon(foe.weapons).range, shootingRange(state, foe, foe.at)),
    }));
  const [range, weapon] = [shootingRange(state, mover, mover.at), opportunityWeapon(mover.weapons)];
  return {
    reach: reachOf(state, mover),
    moveTakesTurn: false,
    dangerAt: (place) => foes.filter(({ at, reach }) => stepsBetween(state, place, at) <= reach).length,
    canStrike: (from, { at }) => (range > 1 ? isInRange(state, from, at, range) : reaches(state, weapon, from, at)),
  };
}
