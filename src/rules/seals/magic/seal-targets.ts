import { harms, isHarmful } from "../../../engine/effects/effects.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";

import { type Place, placeName } from "../../../geometry/place.ts";
import { type Aim, aimAt, spreads } from "../../skirmish/actions/targets.ts";
import { stands } from "../../skirmish/model/state.ts";
import { isSeenBy, knownTo, seenAt } from "../../skirmish/model/unseen.ts";
import { checkTarget } from "../combat/attack.ts";
import { sealsOf } from "../effects/active-seals.ts";
import { canVanish, makesInvisible } from "../effects/affect.ts";
import { arenaOf, checkRange, isInRange } from "../model/arena.ts";
import { type Seal, shapesGround } from "../model/content.ts";
import type { Fighter, Seals } from "../model/state.ts";

/** A seal that shapes the ground stays on its hex, even if it was cast at somebody. */
export function fixToGround(seal: Seal, aim: Aim<Fighter>): Aim<Fighter> {
  return shapesGround(seal) ? { name: placeName(aim.at), at: aim.at } : aim;
}

/** S7: a seal needs range and a line, but is no ranged attack, so it can be cast next to an opponent. */
export function checkAim(state: Seals, caster: Fighter, seal: Seal, aim: Aim<Fighter>): Objection {
  return (
    (aim.fighter && checkTarget(caster, aim.fighter)) ??
    checkRange(state, caster.at, aim, seal.range) ??
    checkNotActive(state, caster, seal, fixToGround(seal, aim)) ??
    (shapesGround(seal) ? checkGround(state, seal, aim) : checkReached(state, caster, seal, aim))
  );
}

/** S18: an active seal cannot be cast on the same target again. */
function checkNotActive(state: Seals, caster: Fighter, seal: Seal, { name, at, fighter }: Aim<Fighter>): Objection {
  const isOn = sealsOf(state, caster).some(
    (active) =>
      active.seal.name === seal.name &&
      (fighter ? active.target === fighter.id : active.target === null && active.at === at),
  );
  return isOn ? refuse("seals-already-up", { spell: seal.name, target: name }) : undefined;
}

function checkGround(state: Seals, seal: Seal, { at, fighter }: Aim<Fighter>): Objection {
  const place = placeName(at);
  if (arenaOf(state).layout.stopsSight(at)) return refuse("place-is-wall", { place });
  const needsRoom = seal.effects.some(({ kind, area }) => kind === "wall" && !area);
  return fighter && needsRoom ? refuse("place-taken", { place, name: fighter.name }) : undefined;
}

function checkReached(state: Seals, caster: Fighter, seal: Seal, aim: Aim<Fighter>): Objection {
  const { fighter, name } = aim;
  const isHarm = harms(seal);
  if (fighter && !spreads(seal) && (fighter.side !== caster.side) !== isHarm) {
    return isHarm ? refuse("target-is-ally", { name }) : refuse("target-is-opponent", { name });
  }
  if (fighter && seal.effects.some(makesInvisible) && !canVanish(state, fighter))
    return refuse("seals-cannot-vanish", { name });
  return reachedFrom(state, caster, seal, aim.at).length > 0 ? undefined : refuse("spell-reaches-nobody", { name });
}

/**
 * Whom the caster can see a seal reach, on the side that it is meant for. The help in a harmful seal is for the
 * other side, so all that counts spreads from the aim, and the widest effect reaches whomever any other does.
 */
export function reachedFrom(state: Seals, caster: Fighter, seal: Seal, at: Place): Fighter[] {
  const isHarm = harms(seal);
  const widest = Math.max(...seal.effects.map((effect) => (isHarmful(effect) === isHarm && effect.area) || 0));
  return state.combatants.filter(
    (other) =>
      (other.side !== caster.side) === isHarm &&
      isInRange(state, at, other.at, widest) &&
      stands(other) &&
      isSeenBy(caster, other),
  );
}

/** The combatants at whom it can be cast. */
export function targetsOf(state: Seals, caster: Fighter, seal: Seal): Aim<Fighter>[] {
  return knownTo(state, caster)
    .map(aimAt)
    .filter((aim) => isInRange(state, caster.at, aim.at, seal.range) && !checkAim(state, caster, seal, aim));
}

export function hexesInRange(state: Seals, caster: Fighter, seal: Seal): Place[] {
  return arenaOf(state).layout.floor.filter((at) => isInRange(state, caster.at, at, seal.range));
}

/** The bare hexes at which it can be cast. */
export function placesFor(state: Seals, caster: Fighter, seal: Seal): Aim<Fighter>[] {
  if (!spreads(seal) && !shapesGround(seal)) return [];
  return hexesInRange(state, caster, seal)
    .filter((at) => !seenAt(state, caster, at))
    .map((at) => ({ name: placeName(at), at }))
    .filter((aim) => !checkAim(state, caster, seal, aim));
}
