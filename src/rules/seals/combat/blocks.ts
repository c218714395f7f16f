import { isHarmful } from "../../../engine/effects/effects.ts";
import { knownTo } from "../../skirmish/model/unseen.ts";
import { affect } from "../effects/affect.ts";
import { inflict, lifeLost } from "../effects/damage.ts";
import type { SealsPlay } from "../model/events.ts";
import { answersOf, type Fighter, type Hit, type Seals } from "../model/state.ts";
import { isAlert } from "../model/stats.ts";
import { checkReady } from "./attack.ts";
import { weaponDamage } from "./strike.ts";

export function blocksLeft(fighter: Fighter): number {
  return fighter.block.blocks - fighter.spent.blocks;
}

/** S11: whether the target blocks, or `undefined` if they must be asked. */
export function wouldBlock(state: Seals, target: Fighter, hit: Hit): boolean | undefined {
  const { block } = answersOf(state, target);
  if (blocksLeft(target) === 0 || !isAlert(target)) return false;
  if (typeof block === "number") return lifeLost(hit.damage) >= block;
  if (block === "wisely") return isWorthABlock(state, target, lifeLost(hit.damage));
  return block === "ask" ? undefined : block === "always";
}

/**
 * A hit is blocked if it would fell the target, or costs at least half as much life as the hardest that may still come
 * this round.
 */
function isWorthABlock(state: Seals, target: Fighter, lost: number): boolean {
  return lost > 0 && (lost >= target.life || lost * 2 >= hardestHitToCome(state, target));
}

/** It counts the foes whose turn is still to come or under way, with the weapons that they can still pay for. */
function hardestHitToCome(state: Seals, target: Fighter): number {
  let hardest = 0;
  for (const foe of knownTo(state, target)) {
    const isToAct = state.pending.includes(foe.id) || state.turns.some(({ who }) => who === foe.id);
    if (foe.side === target.side || !isToAct || !isAlert(foe)) continue;
    for (const weapon of foe.weapons) {
      if (!checkReady(foe, weapon, 0)) hardest = Math.max(hardest, lifeLost(weaponDamage(foe, weapon, target, false)));
    }
  }
  return hardest;
}

/** S11: one block cancels the whole hit. Otherwise it lands, and any help among its effects goes to the attacker. */
export function blockOrTake(play: SealsPlay, target: Fighter, hit: Hit, blocks: boolean): void {
  if (blocks) {
    play.emit({ type: "blocked", who: target.id });
    return;
  }
  inflict(play, target, hit.source.name, hit.damage);
  const attacker = play.state.combatants.find(({ id }) => id === hit.attacker);
  for (const effect of hit.effects) {
    const bearer = isHarmful(effect) || effect.kind === "mark" ? target : attacker;
    if (bearer) affect(play, hit.source, effect, bearer);
  }
}
