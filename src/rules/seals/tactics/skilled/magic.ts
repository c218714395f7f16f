import { changesGround, harms } from "../../../../engine/effects/effects.ts";
import type { Action } from "../../../../engine/game/orders.ts";
import type { Place } from "../../../../geometry/place.ts";
import { type Aim, spreads } from "../../../skirmish/actions/targets.ts";
import { isSeenBy } from "../../../skirmish/model/unseen.ts";
import { aimOf, sealsOf } from "../../effects/active-seals.ts";
import { checkCasting } from "../../magic/casting.ts";
import { concentrationLeft, isConcentrating } from "../../magic/concentration.ts";
import { checkElement, costAt } from "../../magic/elements.ts";
import { reachedBy } from "../../magic/seal-effects.ts";
import { fixToGround, targetsOf } from "../../magic/seal-targets.ts";
import { isInRange } from "../../model/arena.ts";
import { type Seal, shapesGround } from "../../model/content.ts";
import { type Fighter, hasTriedFree, type Seals } from "../../model/state.ts";
import { aimAtHex, fullestHex } from "./aims.ts";
import { cutsOff, hexesToShape, shapeAt, worthOfShape } from "./ground.ts";
import { AN_ACTION, worthOfEffects } from "./worth.ts";

interface Plan {
  readonly action: Action;
  readonly worth: number;
}

interface Cast extends Plan {
  readonly seal: Seal;
  readonly aim: Aim<Fighter>;
}

/** What a seal's effects are worth on those whom it reaches, leaving out any for whom `isCutOff` holds. */
function worthOfSeal(
  state: Seals,
  caster: Fighter,
  seal: Seal,
  aim: Aim,
  foes: Fighter[],
  isCutOff?: (target: Fighter) => boolean,
): number {
  let worth = 0;
  for (const { target, effects } of seal.effects.every(changesGround) ? [] : reachedBy(state, caster, seal, aim)) {
    if (isSeenBy(caster, target) && !isCutOff?.(target)) worth += worthOfEffects(caster, seal, effects, target, foes);
  }
  return worth;
}

/**
 * The cast that does most for its concentration. Its `worth` assumes that all the remaining concentration is spent as
 * well as that.
 */
export function bestCast(state: Seals, caster: Fighter, foes: Fighter[]): Cast | undefined {
  const castable = caster.spells.filter((each) => !checkCasting(state, caster, each));
  const spots = castable.some(shapesGround) ? hexesToShape(state, caster, foes) : [];
  let best: Cast | undefined;
  for (const seal of castable) {
    const cost = costAt(state.field, caster.at, seal);
    const share = Math.max(1, concentrationLeft(state, caster)) / Math.max(1, cost);
    const weigh = (aim: Aim<Fighter> | undefined, ground = 0) => {
      if (!aim || isHeldAlready(aim.fighter, seal)) return;
      if (hasTriedFree(state, seal.name, fixToGround(seal, aim).fighter)) return;
      const once = ground + worthOfSeal(state, caster, seal, aim, foes);
      const worth = once * Math.max(1, (share + Math.floor(share)) / 2);
      const action = { verb: "cast", actor: caster.name, spell: seal.name, target: aim.name } as const;
      if (worth <= (best?.worth ?? 0)) return;
      const isMeant =
        !harms(seal) || ground > 0 || reachedBy(state, caster, seal, aim).some(({ target }) => foes.includes(target));
      if (isMeant) best = { action, worth, seal, aim };
    };
    if (!seal.effects.every(changesGround)) {
      for (const aim of targetsOf(state, caster, seal)) weigh(aim);
      const fullest = spreads(seal) ? fullestHex(state, caster, seal, foes) : undefined;
      if (fullest !== undefined) weigh(aimAtHex(state, caster, seal, fullest));
    }
    for (const { foe, at } of shapesGround(seal) ? spots : []) {
      if (!isInRange(state, caster.at, at, seal.range)) continue;
      const shape = shapeAt(state, caster, seal, at);
      if (!cutsOff(state, caster, foe, shape)) continue;
      weigh(aimAtHex(state, caster, seal, at), worthOfShape(state, caster, foes, shape));
    }
  }
  return best;
}

function isHeldAlready(target: Fighter | undefined, seal: Seal): boolean {
  return target?.marks.some(({ source, turns }) => source === seal.name && turns === null) ?? false;
}

/** Before concentrating: releases a seal that has stopped doing anything, or else keeps them all up. */
export function bestUpkeep(state: Seals, caster: Fighter, foes: Fighter[]): Plan | undefined {
  const actor = caster.name;
  // S18: a seal that is kept up acts on a combatant only along a line that no wall cuts.
  const isCutOff = ({ at }: Fighter) => !isInRange(state, caster.at, at, Number.POSITIVE_INFINITY);
  let worth = 0;
  for (const active of isConcentrating(state) ? [] : sealsOf(state, caster)) {
    const aim = aimOf(state, active);
    // Where an unseen target is now, the caster does not know, but the seal finds them.
    const isLost = aim.fighter && !isSeenBy(caster, aim.fighter);
    const ground = shapesGround(active.seal) ? worthOfShape(state, caster, foes, active) : 0;
    const effects =
      aim.fighter && isCutOff(aim.fighter) ? 0 : worthOfSeal(state, caster, active.seal, aim, foes, isCutOff);
    const each = isLost ? AN_ACTION : ground + effects;
    if (each === 0) return { action: { verb: "release", actor, spell: active.seal.name, target: aim.name }, worth: 0 };
    worth += each;
  }
  return worth > 0 ? { action: { verb: "concentrate", actor }, worth } : undefined;
}

/** Roughly what harmful seals could do from each hex, which draws a caster into range and onto their element. */
export function worthOfSealsFrom(state: Seals, caster: Fighter, foes: Fighter[]): (place: Place) => number {
  const left = concentrationLeft(state, caster);
  const castable = caster.spells
    .filter((seal) => seal.cost <= left && harms(seal) && !checkElement(state.field, seal))
    .map((seal) => ({
      seal,
      worths: foes.map((foe) => ({ at: foe.at, once: worthOfEffects(caster, seal, seal.effects, foe, foes) })),
    }));
  return (place) => {
    let best = 0;
    for (const { seal, worths } of castable) {
      const casts = Math.floor(left / Math.max(1, costAt(state.field, place, seal)));
      for (const { at, once } of worths) {
        const worth = once * (seal.sustained ? Math.min(1, casts) : casts);
        if (worth > best && isInRange(state, place, at, seal.range)) best = worth;
      }
    }
    return best;
  };
}
