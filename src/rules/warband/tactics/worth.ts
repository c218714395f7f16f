import { D6 } from "../../../engine/dice/dice.ts";
import { amountOf } from "../../../engine/effects/amounts.ts";
import { immunityAgainst } from "../../../engine/effects/apply-effect.ts";
import { type Effect, type EffectOf, isHarmful } from "../../../engine/effects/effects.ts";
import { markOf } from "../../../engine/effects/marks.ts";
import { blowsAt, blowsOf, chanceToLand, chanceToWound } from "../combat/attack.ts";
import { healable } from "../combat/life.ts";
import { reachedBy } from "../magic/effects.ts";
import type { Magic, Spell } from "../model/content.ts";
import { isAtFront } from "../model/formation.ts";
import type { Character, Warband } from "../model/state.ts";
import { bonusOf, defenceOf, lifeLostBy } from "../model/stats.ts";

// The autopilot's rough measure of things, in damage that will be dealt or spared over the rest of the fight.

/** The turns that a character can expect to have left. */
const HORIZON = 4;
export const USUAL_DEFENCE = 2;
export const USUAL_DAMAGE = 3;

/** The damage that a character's weapons deal in a turn. */
export function damagePerTurn(character: Character, kind?: "melee"): number {
  let damage = 0;
  for (const blow of blowsOf(character)) {
    if ((kind ?? blow.kind) === blow.kind) damage += chanceToLand(blow, USUAL_DEFENCE) * Math.max(0, blow.damage);
  }
  return damage;
}

export function canCast({ spells, mana }: Character): boolean {
  return spells.some((spell) => spell.mana <= mana);
}

/** What having this character is worth to their team. */
export function worthOfCharacter(character: Character): number {
  return (
    HORIZON * Math.max(damagePerTurn(character), canCast(character) ? USUAL_DAMAGE : 0) + character.block.value / 2
  );
}

/** The weaker somebody is, the more each of their lives is worth. */
function worthOfWound(target: Character, lost: number): number {
  if (lost === 0) return 0;
  return worthOfCharacter(target) * (lost >= target.life ? 1.2 : lost / target.life);
}

/** W10 */
function worthOfInterrupting({ incantation }: Character): number {
  return incantation ? 2 + incantation.spell.mana : 0;
}

export function worthOfAttack(state: Warband, attacker: Character, target: Character): number {
  let worth = 0;
  for (const blow of blowsAt(state, attacker, target)) {
    worth += chanceToLand(blow, defenceOf(target)) * worthOfWound(target, lifeLostBy(target, blow.damage));
  }
  return (
    Math.min(worth, worthOfWound(target, target.life)) +
    chanceToWound(state, attacker, target) * worthOfInterrupting(target)
  );
}

/** How much the usual blow hurts, on a scale of its own. */
export function exposureOf(character: Character): number {
  return (D6 + 1 - defenceOf(character)) * Math.max(1, USUAL_DAMAGE - bonusOf(character, "reduction"));
}

/** What a lasting change of stats is worth to the character's own team. */
function worthOfChange(before: Character, after: Character): number {
  const safety = worthOfCharacter(before) * (1 - exposureOf(after) / exposureOf(before));
  const damage = HORIZON * (damagePerTurn(after) - damagePerTurn(before)) * (canCast(before) ? 0.5 : 1);
  return damage + safety + (bonusOf(after, "speed") - bonusOf(before, "speed")) / 12;
}

/** What an effect is worth to the team of the one whom it reaches. */
function worthOfEffect(magic: Magic, effect: Effect, target: Character): number {
  if (immunityAgainst(effect, target)) return 0;
  switch (effect.kind) {
    case "damage": {
      const lost = lifeLostBy(target, amountOf(effect, 0), effect.piercing);
      return lost > 0 ? -worthOfWound(target, lost) - worthOfInterrupting(target) : 0;
    }
    case "heal": {
      const gained = healable(target, amountOf(effect, 0));
      return gained > 0
        ? (worthOfCharacter(target) * gained * (gained / amountOf(effect, 0))) / (target.life + gained)
        : 0;
    }
    case "bonus":
    case "condition":
      return target.marks.some(({ source }) => source === magic.name) ? 0 : worthOfMark(magic, effect, target);
    case "mark":
    case "immune":
    case "push":
    case "pull":
    case "wall":
    case "slow":
      return 0;
  }
}

function worthOfMark(magic: Magic, effect: EffectOf<"bonus" | "condition">, target: Character): number {
  const share = Math.min(1, (effect.rounds ?? 1) / HORIZON);
  if (effect.kind === "condition")
    return isHarmful(effect) && !target.incantation ? -share * worthOfCharacter(target) : 0;
  return share * worthOfChange(target, { ...target, marks: [...target.marks, markOf(magic.name, effect, 0, false)] });
}

export function worthOfMagic(state: Warband, user: Character, magic: Magic, target: Character): number {
  let worth = -worthOfWound(user, magic.backlash ?? 0);
  for (const effect of magic.effects) {
    for (const reached of reachedBy(state, user, magic, effect, target)) {
      worth += worthOfEffect(magic, effect, reached) * (reached.team === user.team ? 1 : -1);
    }
  }
  return worth;
}

/** Each turn of an incantation is a turn without acting, in which a wound may break it. */
export function worthOfSpell(state: Warband, caster: Character, spell: Spell, target: Character): number {
  const unbroken = (isAtFront(state, caster) ? 0.6 : 0.85) ** spell.incantation;
  return (worthOfMagic(state, caster, spell, target) * unbroken) / Math.max(1, spell.incantation);
}
