import { harms, isHarmful, widestArea } from "../../../engine/effects/effects.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { placeName } from "../../../geometry/place.ts";
import { type Aim, aimAt, spreads } from "../../skirmish/actions/targets.ts";
import { stands } from "../../skirmish/model/state.ts";
import { isSeenBy, knownTo } from "../../skirmish/model/unseen.ts";
import type { Exposed } from "../../skirmish/tactics/spread-options.ts";
import { checkTarget } from "../combat/attack.ts";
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
export function isUpOn(state: Seals, caster: Fighter, seal: Seal, { at, fighter }: Aim<Fighter>): boolean {
  return state.seals.some(
    (active) =>
      active.caster === caster.id &&
      active.seal.name === seal.name &&
      (fighter ? active.target === fighter.id : active.target === null && active.at === at),
  );
}

function checkNotActive(state: Seals, caster: Fighter, seal: Seal, aim: Aim<Fighter>): Objection {
  return isUpOn(state, caster, seal, aim)
    ? refuse("seals-already-up", { spell: seal.name, target: aim.name })
    : undefined;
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
  const area = areaOf(seal);
  const isReached = (other: Fighter) => isInRange(state, aim.at, other.at, area) && isMeantFor(caster, isHarm, other);
  return state.combatants.some(isReached) ? undefined : refuse("spell-reaches-nobody", { name });
}

/** The help in a harmful seal spreads from its caster, and so does not count here. */
function areaOf(seal: Seal): number {
  return widestArea(harms(seal) ? seal.effects.filter(isHarmful) : seal.effects);
}

function isMeantFor(caster: Fighter, isHarm: boolean, other: Fighter): boolean {
  return (other.side !== caster.side) === isHarm && stands(other) && isSeenBy(caster, other);
}

/** Those whom the caster sees, on the side that a seal is meant for. */
export function exposedTo(state: Seals, caster: Fighter, seal: Seal): Exposed[] {
  const [isHarm, area] = [harms(seal), areaOf(seal)];
  return state.combatants.filter((other) => isMeantFor(caster, isHarm, other)).map((target) => ({ target, area }));
}

/** The combatants at whom it can be cast. */
export function targetsOf(state: Seals, caster: Fighter, seal: Seal): Aim<Fighter>[] {
  return knownTo(state, caster)
    .map(aimAt)
    .filter((aim) => isInRange(state, caster.at, aim.at, seal.range) && !checkAim(state, caster, seal, aim));
}
