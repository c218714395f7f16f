import { hasEffect } from "../../../../engine/effects/effects.ts";
import type { Place } from "../../../../geometry/place.ts";
import { checkElement, costAt } from "../../magic/elements.ts";
import { isInRange } from "../../model/arena.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { isMelee } from "../../model/weapons.ts";

/** The longest range at which somebody can do harm from a hex without melee, or 0. */
export function shootingRange(state: Seals, { weapons, spells, block }: Fighter, from: Place): number {
  let longest = 0;
  for (const weapon of weapons) if (!isMelee(weapon)) longest = Math.max(longest, weapon.range);
  for (const seal of spells) {
    if (seal.range <= longest || !hasEffect(seal, "damage")) continue;
    const isAffordable = costAt(state.field, from, seal) <= block.concentration;
    if (isAffordable && !checkElement(state.field, seal)) longest = seal.range;
  }
  return longest;
}

/** A test of whether any of the foes has a shot or a seal at a hex, from where they stand. */
export function underFire(state: Seals, foes: readonly Fighter[]): (place: Place) => boolean {
  const shooters = foes
    .map((foe) => ({ at: foe.at, range: shootingRange(state, foe, foe.at) }))
    .filter(({ range }) => range > 0);
  return (place) => shooters.some(({ at, range }) => isInRange(state, at, place, range));
}
