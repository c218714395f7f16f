import { hasEffect } from "../../../engine/effects/effects.ts";
import { hexes } from "../../../geometry/hexes.ts";
import type { Senses } from "../../skirmish/enemies/intents.ts";
import { canAttackFrom } from "../combat/attack.ts";
import { chanceToHit, weaponDamage } from "../combat/strike.ts";
import { lifeLost } from "../effects/damage.ts";
import { checkElement } from "../magic/elements.ts";
import { isInRange } from "../model/arena.ts";
import { type Fighter, nothingSpent, type Seals } from "../model/state.ts";
import { reachOf, stepsBetween } from "../movement/routes.ts";

/** A target counts for less with each hex of distance. An enemy has to stick to them, and somebody may well get in the way. */
const DOUBT_A_HEX = 0.3;

export const SENSES: Senses<Seals, Fighter> = {
  canStrike: (state, striker, from, at) =>
    striker.weapons.some((weapon) => canAttackFrom(state, striker, weapon, from, at)) ||
    striker.spells.some(
      (seal) => isInRange(state, from, at, seal.range) && hasEffect(seal, "damage") && !checkElement(state.field, seal),
    ),
  postsOf: (state, striker) => [striker.at, ...reachOf(state, { ...striker, spent: nothingSpent() })],
  stepsBetween,
  reachOf({ block, weapons, spells }) {
    let range = 1;
    for (const weapon of weapons) range = Math.max(range, weapon.range);
    for (const seal of spells) if (hasEffect(seal, "damage")) range = Math.max(range, seal.range);
    return block.move + range;
  },
  worthOf(attacker, target) {
    const worths = attacker.weapons.map(
      (weapon) =>
        chanceToHit({ attacker, target, weapon, aim: 0, manner: "plain" }) *
        lifeLost(weaponDamage(attacker, weapon, target, false)),
    );
    const doubt = 1 + DOUBT_A_HEX * hexes.distance(attacker.at, target.at);
    return Math.max(...worths) / (target.life * (1 + target.block.blocks) * doubt);
  },
};
