import { type Objection, refuse } from "../../../engine/refusal.ts";
import { hexes } from "../../../geometry/hexes.ts";
import type { Place } from "../../../geometry/place.ts";
import { type Relief, reliefOf } from "../../../geometry/relief.ts";
import { type Field, layout, layoutWith } from "../../skirmish/model/field.ts";
import type { Weapon } from "./content.ts";
import type { ActiveSeal, Seals } from "./state.ts";
import { isMelee } from "./weapons.ts";

/** S5 */
const CLIMB = 2;

interface Arena {
  readonly field: Field;
  readonly seals: readonly ActiveSeal[];
  readonly relief: Relief;
}

/** A field and a list of seals are replaced, never changed, so the same two always make the same arena. */
const arenas = new WeakMap<readonly ActiveSeal[], Arena>();
let latest: Arena | undefined;

/** S1: the ground as it is now. */
export function arenaOf({ field, seals }: Seals): Relief {
  if (latest?.seals !== seals) latest = arenas.get(seals);
  if (latest?.field !== field) latest = newArena(field, seals);
  return latest.relief;
}

/** S18: an ice wall is a wall for everyone while it is up. */
function newArena(field: Field, seals: readonly ActiveSeal[]): Arena {
  const ice = seals.flatMap(({ walls }) => walls);
  const relief = reliefOf(ice.length > 0 ? layoutWith(field, ice) : layout(field), field.raised, field.ladders);
  const arena = { field, seals, relief };
  arenas.set(seals, arena);
  return arena;
}

/** S18: a whirlpool slows whoever enters it. Where two overlap, the stronger counts. */
export function stepsToEnter(
  { seals }: { readonly seals: readonly Pick<ActiveSeal, "slowed">[] },
  place: Place,
): number {
  let extra = 0;
  for (const { slowed } of seals) {
    for (const { at, steps } of slowed) if (at === place) extra = Math.max(extra, steps);
  }
  return 1 + extra;
}

/** S5: a step between the levels is a climb. */
export function actionsToStep(arena: Relief, from: Place, to: Place): number {
  return arena.isLevel(from, to) ? 0 : CLIMB;
}

export function isBeside(place: Place, other: Place): boolean {
  return hexes.distance(place, other) === 1;
}

/** S7: within range, along a line that no wall cuts. */
export function isInRange(state: Seals, from: Place, to: Place, range: number): boolean {
  const steps = hexes.distance(from, to);
  return steps <= range && (steps <= 1 || arenaOf(state).layout.inSight(from, to));
}

/** S5: the places are on one level, or one is a ladder and the other a raised hex beside it. */
export function isJoined(state: Seals, from: Place, to: Place): boolean {
  const { ladders } = state.field;
  return arenaOf(state).isLevel(from, to) || (isBeside(from, to) && (ladders.includes(from) || ladders.includes(to)));
}

/** S5: melee reaches between levels only along a ladder. */
export function reaches(state: Seals, weapon: Weapon, from: Place, to: Place): boolean {
  return isInRange(state, from, to, weapon.range) && (!isMelee(weapon) || isJoined(state, from, to));
}

export function checkRange(state: Seals, from: Place, to: { name: string; at: Place }, range: number): Objection {
  if (isInRange(state, from, to.at, range)) return undefined;
  const steps = hexes.distance(from, to.at);
  return steps > range
    ? refuse("seals-too-far", { name: to.name, steps, range })
    : refuse("wall-between", { name: to.name });
}
