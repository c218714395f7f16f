import type { Place } from "../../board/place.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";
import { distance, layout } from "../skirmish/field.ts";
import type { Quest } from "./state.ts";

/** Q6: range counts steps and ignores obstacles. Beyond a neighbour, it needs a line that no wall cuts. */
export function isInRange({ field }: Quest, from: Place, to: Place, range: number): boolean {
  const steps = distance(field, from, to);
  return steps <= range && (steps <= 1 || layout(field).inSight(from, to));
}

export function checkRange(state: Quest, from: Place, to: { name: string; at: Place }, range: number): Objection {
  if (isInRange(state, from, to.at, range)) return undefined;
  const steps = distance(state.field, from, to.at);
  return steps > range
    ? refuse("quest-too-far", { name: to.name, steps, range })
    : refuse("wall-between", { name: to.name });
}
