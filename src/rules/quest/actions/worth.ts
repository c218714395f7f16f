import { amountOf } from "../../../engine/effects/amounts.ts";
import { immunityAgainst } from "../../../engine/effects/apply-effect.ts";
import { CONDITIONS } from "../../../engine/effects/conditions.ts";
import { type Effect, type EffectOf, isHarmful } from "../../../engine/effects/effects.ts";
import { distance } from "../../skirmish/model/field.ts";
import { stands } from "../../skirmish/model/state.ts";
import type { Spell } from "../model/content.ts";
import { type Fighter, type Quest, statOf } from "../model/state.ts";
import { chanceToHit } from "./attack.ts";

/** Roughly the lives that one die, gained or lost for one turn, is worth. */
const A_DIE = 0.3;
/** A push, a mark or invisibility wins no life, and is only better than passing. */
const MINOR_EFFECT = 0.1;
/** More dice than these hardly hit more often. */
const DICE = { usual: 2, most: 3 };
/** What each foe who will strike somebody adds to the worth of a better defence, up to so many foes. */
const SHIELDING = { aFoe: 0.7, foes: 3 };

/** Help is worth nothing to somebody with no foe within so many steps. */
export const ENGAGED = 3;

/** The nearer somebody is to falling, and the harder they hit, the more one of their lives matters. */
function worthOfLife({ life, block }: Fighter): number {
  return ((1 + 1 / Math.max(1, life)) * Math.min(Math.max(1, block.attack), DICE.most)) / DICE.usual;
}

export function worthOfAttack(attacker: Fighter, target: Fighter): number {
  return chanceToHit(attacker, target) * worthOfLife(target);
}

/** Healing is saved for those who can take all of it, or are about to fall. */
export function worthOfHealing(patient: Fighter, lives: number): number {
  const gained = Math.min(lives, patient.block.life - patient.life);
  if (patient.life <= 1) return gained * 1.2;
  return gained === lives ? gained * 0.45 : 0;
}

export function worthOfEffect(
  state: Quest,
  spell: Spell,
  effect: Effect,
  target: Fighter,
  foes: readonly Fighter[],
): number {
  if (immunityAgainst(effect, target)) return 0;
  switch (effect.kind) {
    case "damage":
      return worthOfWound(target, amountOf(effect, 0));
    case "heal":
      return worthOfHealing(target, amountOf(effect, 0));
    case "push":
    case "pull":
      return MINOR_EFFECT;
    case "bonus":
    case "condition":
    case "mark":
    case "immune": {
      if (target.marks.some(({ source }) => source === spell.name)) return 0;
      if (effect.kind === "bonus" && (effect.bonus.defence ?? 0) > 0)
        return worthOfMark(effect, target) * SHIELDING.aFoe * Math.min(comingFor(state, target, foes), SHIELDING.foes);
      const isEngaged = isHarmful(effect) || foes.some(({ at }) => distance(state.field, at, target.at) <= ENGAGED);
      return isEngaged ? worthOfMark(effect, target) + worthOfHobbling(state, effect, target) : 0;
    }
    case "wall":
    case "slow":
      return 0;
  }
}

/** How many foes are about to strike, and have none of somebody's friends nearer than them. */
function comingFor({ field, combatants }: Quest, target: Fighter, foes: readonly Fighter[]): number {
  return foes.filter(({ at, block }) => {
    const away = distance(field, at, target.at);
    const isNearer = (ally: Fighter) =>
      ally.side === target.side && stands(ally) && distance(field, at, ally.at) < away;
    return away < block.range + ENGAGED && !combatants.some(isNearer);
  }).length;
}

/** Slowing a melee fighter who has nobody next to them also costs them attacks. */
function worthOfHobbling(state: Quest, effect: Effect, target: Fighter): number {
  if (effect.kind !== "bonus" || (effect.bonus.move ?? 0) >= 0 || target.block.range > 1) return 0;
  const isAtHand = (other: Fighter) =>
    other.side !== target.side && stands(other) && distance(state.field, other.at, target.at) <= 1;
  return state.combatants.some(isAtHand) ? 0 : roundsOf(effect) * A_DIE * statOf(target, "attack");
}

/** What lasts longer than three rounds will mostly have outlived its use. */
function roundsOf({ rounds }: EffectOf<"bonus" | "condition">): number {
  return Math.min(rounds ?? 1, 3);
}

function worthOfWound(target: Fighter, lives: number): number {
  return Math.min(lives, target.life) * worthOfLife(target);
}

function worthOfMark(effect: EffectOf<"bonus" | "condition" | "mark" | "immune">, target: Fighter): number {
  if (effect.kind === "mark" || effect.kind === "immune") return MINOR_EFFECT;
  const rounds = roundsOf(effect);
  if (effect.kind === "bonus") {
    const { attack = 0, defence = 0 } = effect.bonus;
    return rounds * (A_DIE * (Math.abs(attack) + Math.abs(defence)));
  }
  const { losesTurn, wound } = CONDITIONS[effect.condition];
  if (losesTurn) return rounds * A_DIE * statOf(target, "attack");
  return wound ? worthOfWound(target, rounds * wound.life) : rounds * MINOR_EFFECT;
}
