import { type Place, parsePlace } from "../../board/place.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { readFloor } from "./field.ts";
import type { Combatant, SkirmishPlay } from "./state.ts";
import { isSeenBy, knownTo } from "./unseen.ts";

/** Reads the `to` of `/move`: a place, or else somebody to walk up to. */
export function readDestination<C extends Combatant>(
  play: SkirmishPlay<C>,
  mover: C,
  typed: string,
): Place | C | Refusal {
  const { state } = play;
  if (parsePlace(typed, state.field) !== undefined) return readFloor(state.field, typed);
  const others = knownTo(state, mover.side).filter((other) => other !== mover);
  const goal = play.find(typed, others, "destination");
  // What is spelt like a place was meant as one, and is told where the map ends.
  if (goal instanceof Refusal) return /^\w\d+$/.test(typed) ? readFloor(state.field, typed) : goal;
  return isSeenBy(mover.side, goal) ? goal : refuse("target-unseen", { name: goal.name });
}
