import { hexes } from "../../../board/hexes.ts";
import type { Place } from "../../../board/place.ts";
import { harms } from "../../../engine/effects.ts";
import type { Action } from "../../../engine/orders.ts";
import type { Aim } from "../../skirmish/targets.ts";
import { isSeenBy } from "../../skirmish/unseen.ts";
import { aimOf, sealsOf } from "../effects/active-seals.ts";
import { checkCasting } from "../magic/casting.ts";
import { concentrationLeft, isConcentrating } from "../magic/concentration.ts";
import { checkElement, surchargeAt } from "../magic/elements.ts";
import { reachedBy } from "../magic/seal-effects.ts";
import { fixToGround, targetsOf } from "../magic/seal-targets.ts";
import { isInRange } from "../model/arena.ts";
import { type Seal, shapesGround } from "../model/content.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { hasTriedFree } from "../model/state.ts";
import { isMelee } from "../model/weapons.ts";
import { AN_ACTION, worthOfEffects } from "./worth.ts";

interface Plan {
  readonly action: Action;
  readonly worth: number;
}

function worthOfSeal(state: Seals, caster: Fighter, seal: Seal, aim: Aim, foes: Fighter[]): number {
  let worth = shapesGround(seal) ? worthOfSlowing(state, caster, seal, aim.at, foes) : 0;
  for (const { target, effects } of reachedBy(state, caster, seal, aim)) {
    if (isSeenBy(caster.side, target)) worth += worthOfEffects(caster, seal, effects, target, foes);
  }
  return worth;
}

/** Slowing ground is for those who must still cross it to strike. */
function worthOfSlowing(state: Seals, caster: Fighter, seal: Seal, centre: Place, foes: Fighter[]): number {
  const area = Math.max(...seal.effects.map((effect) => (effect.kind === "slow" ? (effect.area ?? 0) : -1)));
  const isFarFrom = (foe: Fighter) => (ally: Fighter) =>
    ally.side !== caster.side || hexes.distance(ally.at, foe.at) > 2;
  const seen = state.combatants.filter((other) => isSeenBy(caster.side, other));
  const hindered = foes.filter(
    (foe) => hexes.distance(foe.at, centre) <= area && foe.weapons.every(isMelee) && seen.every(isFarFrom(foe)),
  );
  return hindered.length * AN_ACTION;
}

/** The cast that does most for its concentration. Its worth is that of spending all that is left so well. */
export function bestCast(state: Seals, caster: Fighter, foes: Fighter[]): Plan | undefined {
  let best: Plan | undefined;
  for (const seal of caster.spells.filter((each) => !checkCasting(state, caster, each))) {
    const cost = seal.cost + surchargeAt(state.field, caster.at, seal);
    const share = Math.max(1, concentrationLeft(state, caster)) / Math.max(1, cost);
    for (const aim of targetsOf(state, caster, seal)) {
      if (isHeldAlready(aim.fighter, seal) || hasTriedFree(state, seal.name, fixToGround(seal, aim).fighter)) continue;
      const worth = worthOfSeal(state, caster, seal, aim, foes) * Math.max(1, (share + Math.floor(share)) / 2);
      const action = { verb: "cast", actor: caster.name, spell: seal.name, target: aim.name } as const;
      if (worth > (best?.worth ?? 0)) best = { action, worth };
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
  let worth = 0;
  for (const active of isConcentrating(state) ? [] : sealsOf(state, caster)) {
    const aim = aimOf(state, active);
    // Where an unseen target is now, the caster does not know, but the seal finds them.
    const isLost = aim.fighter && !isSeenBy(caster.side, aim.fighter);
    const each = isLost ? AN_ACTION : worthOfSeal(state, caster, active.seal, aim, foes);
    if (each === 0) return { action: { verb: "release", actor, spell: active.seal.name, target: aim.name }, worth: 0 };
    worth += each;
  }
  return worth > 0 ? { action: { verb: "concentrate", actor }, worth } : undefined;
}

/** Roughly what harmful seals could do from each hex, which draws a caster into range and onto their element. */
export function worthOfSealsFrom(state: Seals, caster: Fighter, foes: Fighter[]): (place: Place) => number {
  const left = caster.spells.length > 0 ? concentrationLeft(state, caster) : 0;
  const castable = caster.spells
    .filter((seal) => seal.cost <= left && harms(seal) && !checkElement(state.field, seal))
    .map((seal) => ({ seal, worths: foes.map((foe) => worthOfEffects(caster, seal, seal.effects, foe, foes)) }));
  return (place) => {
    let best = 0;
    for (const { seal, worths } of castable) {
      const casts = Math.floor(left / Math.max(1, seal.cost + surchargeAt(state.field, place, seal)));
      for (const [index, foe] of foes.entries()) {
        const worth = (worths[index] ?? 0) * (seal.sustained ? Math.min(1, casts) : casts);
        if (worth > best && isInRange(state, place, foe.at, seal.range)) best = worth;
      }
    }
    return best;
  };
}
