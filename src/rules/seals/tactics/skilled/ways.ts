import { UNREACHABLE } from "../../../../geometry/layout.ts";
import { lastPlace, PLACES, type Place } from "../../../../geometry/place.ts";
import { isLava } from "../../../skirmish/model/lava.ts";
import { stands, takesUpRoom } from "../../../skirmish/model/state.ts";
import { isSeenBy } from "../../../skirmish/model/unseen.ts";
import { actionsToStep, arenaOf } from "../../model/arena.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { actionsLeft } from "../../model/stats.ts";

/** Steps from a hex to the nearest goal, or `UNREACHABLE`. */
type Way = (from: Place) => number;

const [FREE, CROSSED, BARRED] = [0, 1, 2];
/** Scratch for the search under way: what stands on each hex, and how many taken hexes in a row lead to it. */
const [ground, crowded] = [new Uint8Array(PLACES), new Uint8Array(PLACES)];

/** S5 */
function canClimb(state: Seals, mover: Fighter, from: Place, to: Place): boolean {
  return actionsToStep(arenaOf(state), from, to) <= actionsLeft(mover) + mover.spent.actions;
}

/** The way to the nearest free goal, round the opponents and round any queue of allies that is too long to cross (S5). */
export function wayTo(state: Seals, mover: Fighter, goals: readonly Place[]): Way {
  const arena = arenaOf(state);
  ground.fill(FREE);
  for (const other of state.combatants) {
    if (other === mover || !takesUpRoom(other) || !isSeenBy(mover, other)) continue;
    ground[other.at] = other.side !== mover.side && stands(other) ? BARRED : CROSSED;
  }
  const steps: number[] = new Array(lastPlace(state.field) + 1).fill(UNREACHABLE);
  const queue = goals.filter((goal) => ground[goal] === FREE);
  for (const goal of queue) {
    steps[goal] = 0;
    crowded[goal] = 0;
  }
  const longestQueue = Math.max(1, mover.block.move);
  for (const from of queue) {
    for (const to of arena.exits(from)) {
      if (steps[to] !== UNREACHABLE || ground[to] === BARRED) continue;
      const inRow = ground[to] === FREE ? 0 : (crowded[from] ?? 0) + 1;
      if (inRow >= longestQueue) continue;
      if (!arena.isLevel(from, to) && !canClimb(state, mover, from, to)) continue;
      steps[to] = (steps[from] ?? 0) + 1;
      crowded[to] = inRow;
      queue.push(to);
    }
  }
  // Lava, or an ice wall that has closed over the mover, is no hex of the search, but can be walked out of.
  if (arena.layout.isWall(mover.at) || isLava(state.field, mover.at)) {
    steps[mover.at] = Math.min(UNREACHABLE, ...arena.exits(mover.at).map((to) => (steps[to] ?? UNREACHABLE) + 1));
  }
  return (from) => steps[from] ?? UNREACHABLE;
}
