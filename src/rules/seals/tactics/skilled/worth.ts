import { D6 } from "../../../../engine/dice/dice.ts";
import { amountOf } from "../../../../engine/effects/amounts.ts";
import { immunityAgainst, isImmuneTo } from "../../../../engine/effects/apply-effect.ts";
import { CONDITIONS, type Condition } from "../../../../engine/effects/conditions.ts";
import { type Effect, type EffectOf, isHarmful, scaledBonus } from "../../../../engine/effects/effects.ts";
import { suffers } from "../../../../engine/effects/marks.ts";
import { hexes } from "../../../../geometry/hexes.ts";
import { chanceToHit, type Strike, weaponDamage } from "../../combat/strike.ts";
import { effectDamage, lifeLost } from "../../effects/damage.ts";
import type { Seal } from "../../model/content.ts";
import type { Fighter } from "../../model/state.ts";

/** The autopilot weighs everything in points of life. This is roughly what one action brings in. */
export const AN_ACTION = 1;
/** Beyond this, somebody is not yet in the fight, and a bonus would be wasted on them. */
const NEAR = 5;

/** The nearer a blow brings somebody to falling, the more it counts. */
function worthOfWound(target: Fighter, damage: number): number {
  const lost = Math.min(damage, target.life);
  return lost * (1 + lost / target.life / 2) + (lost === target.life ? 2 : 0);
}

/** Healing is saved for those who can take most of it, and counts more for the weak. */
export function worthOfHealing(patient: Fighter, life: number): number {
  const gained = Math.min(life, patient.block.life - patient.life);
  return gained * 2 < life ? 0 : gained * 1.5 * (1 - patient.life / patient.block.life);
}

export function worthOfStrike(strike: Strike): number {
  const { attacker, weapon, target, manner } = strike;
  let worth = worthOfWound(target, lifeLost(weaponDamage(attacker, weapon, target, manner === "ambush")));
  for (const effect of weapon.effects ?? []) {
    if (
      effect.kind === "condition" &&
      isHarmful(effect) &&
      !suffers(target, effect.condition) &&
      !immunityAgainst(effect, target)
    ) {
      worth += worthOfCondition(effect.condition);
    }
  }
  return worth * chanceToHit(strike);
}

/** What some of a seal's effects do to one target. A mark that needs upkeep counts, since it would lapse. */
export function worthOfEffects(
  caster: Fighter,
  seal: Seal,
  effects: readonly Effect[],
  target: Fighter,
  foes: readonly Fighter[],
): number {
  const { power } = caster.block;
  const isHostile = target.side !== caster.side;
  if (isHostile && isImmuneTo(seal.element, target)) return 0;
  const isMarked = target.marks.some(({ source, turns }) => source === seal.name && turns !== null);
  const isNear = isHostile || foes.some(({ at }) => hexes.distance(at, target.at) <= NEAR);
  let worth = isHostile ? worthOfWound(target, lifeLost(effectDamage(effects, power, target))) : 0;
  for (const effect of effects) {
    switch (effect.kind) {
      case "heal":
        worth += worthOfHealing(target, amountOf(effect, power));
        break;
      case "bonus":
      case "condition":
        if (isNear && !isMarked && !immunityAgainst(effect, target))
          worth += worthOfMark(effect, power) * Math.min(effect.rounds ?? 1, 2);
        break;
      case "immune":
        if (isNear && !isMarked) worth += AN_ACTION / 2;
        break;
      case "push":
      case "pull":
        // A push wins no life. One that costs nothing could be repeated for ever.
        if (seal.cost > 0) worth += AN_ACTION / 2;
        break;
      default:
        // Damage is counted above, as one hit, a mark has no rule, and the ground has no target.
        effect.kind satisfies "damage" | "mark" | "wall" | "slow";
    }
  }
  if (!isHostile || seal.resist === undefined) return worth;
  return (worth * Math.min(D6, Math.max(0, seal.resist - target.block.react - 1))) / D6;
}

function worthOfMark(effect: EffectOf<"bonus" | "condition">, power: number): number {
  if (effect.kind === "condition") return worthOfCondition(effect.condition);
  const { move = 0, ...others } = scaledBonus(effect, power);
  return Object.values(others).reduce((sum, by) => sum + Math.abs(by), Math.abs(move) / 4);
}

/** For one turn. */
function worthOfCondition(condition: Condition): number {
  const { harmful, losesTurn, wound } = CONDITIONS[condition];
  if (losesTurn) return 4 * AN_ACTION;
  return wound?.life ?? (harmful ? AN_ACTION : 1.5 * AN_ACTION);
}
