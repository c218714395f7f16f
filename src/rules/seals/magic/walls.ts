import type { Place } from "../../../geometry/place.ts";
import { stands } from "../../skirmish/model/state.ts";
import { seenAt } from "../../skirmish/model/unseen.ts";
import { arenaOf, isBeside, isJoined } from "../model/arena.ts";
import type { ActiveSeal, Fighter, Seals } from "../model/state.ts";

/** S17: what must be reached to break out of a wall that has no `resist`. */
export const WALL_RESIST = 6;

/** S17: whether somebody has no hex to step to, not even across allies, and this seal's wall is part of the reason. */
export function isWalledIn(state: Seals, fighter: Fighter, { walls }: ActiveSeal): boolean {
  const crossed = new Set([fighter.at]);
  for (const from of crossed) {
    for (const to of arenaOf(state).exitsAtAnyCost(from)) {
      const occupant = seenAt(state, fighter, to);
      if (!occupant || occupant.hidden) return false;
      if (occupant.side === fighter.side || !stands(occupant)) crossed.add(to);
    }
  }
  const isShutIn = (from: Place) => walls.some((wall) => isBeside(from, wall) && isJoined(state, from, wall));
  return [...crossed].some(isShutIn);
}
