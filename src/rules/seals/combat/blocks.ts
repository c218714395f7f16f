import { isHarmful } from "../../../engine/effects.ts";
import { affect } from "../effects/affect.ts";
import { inflict, lifeLost } from "../effects/damage.ts";
import type { Fighter, Hit, SealsPlay } from "../model/state.ts";
import { isAlert } from "../model/stats.ts";

export function blocksLeft(fighter: Fighter): number {
  return fighter.block.blocks - fighter.spent.blocks;
}

/** S11: whether the target blocks, or `undefined` if they must be asked. */
export function wouldBlock(target: Fighter, hit: Hit): boolean | undefined {
  const { block } = target.answers;
  if (blocksLeft(target) === 0 || !isAlert(target)) return false;
  if (typeof block === "number") return lifeLost(hit.damage) >= block;
  return block === "ask" ? undefined : block === "always";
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
    const bearer = isHarmful(effect) ? target : attacker;
    if (bearer) affect(play, hit.source, effect, bearer);
  }
}
