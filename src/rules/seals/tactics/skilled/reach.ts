import type { Place } from "../../../../geometry/place.ts";
import { checkElement, surchargeAt } from "../../magic/elements.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { isMelee } from "../../model/weapons.ts";

/** The longest range at which somebody can do harm from a hex without melee, or 0. */
export function shootingRange(state: Seals, { weapons, spells, block }: Fighter, from: Place): number {
  let longest = 0;
  for (const weapon of weapons) if (!isMelee(weapon)) longest = Math.max(longest, weapon.range);
  for (const seal of spells) {
    if (seal.range <= longest || !seal.effects.some(({ kind }) => kind === "damage")) continue;
    const isAffordable = seal.cost + surchargeAt(state.field, from, seal) <= block.concentration;
    if (isAffordable && !checkElement(state.field, seal)) longest = seal.range;
  }
  return longest;
}
