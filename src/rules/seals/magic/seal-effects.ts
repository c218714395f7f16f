import { total } from "../../../engine/dice.ts";
import type { Effect } from "../../../engine/effects.ts";
import { stands } from "../../skirmish/state.ts";
import type { Aim } from "../../skirmish/targets.ts";
import { isReachedBy } from "../../skirmish/targets.ts";
import { isUp } from "../effects/active-seals.ts";
import { affect, giveAway } from "../effects/affect.ts";
import { effectDamage, inflict } from "../effects/damage.ts";
import { isInRange } from "../model/arena.ts";
import type { Seal } from "../model/content.ts";
import type { ActiveSeal, Fighter, Seals, SealsPlay } from "../model/state.ts";

/** Somebody whom a seal reaches, and which of its effects do. */
interface Reached {
  readonly target: Fighter;
  readonly effects: readonly Effect[];
}

/** In order of entry, with each one's effects together, since they are resisted as one (S17). */
export function reachedBy(state: Seals, caster: Fighter, seal: Seal, { at }: Aim): Reached[] {
  const reaches = seal.effects.map((effect) => isReachedBy(state, isInRange, { caster, spell: seal, at }, effect));
  return state.combatants
    .filter((target) => stands(target) && reaches.some((isReached) => isReached(target)))
    .map((target) => ({ target, effects: seal.effects.filter((_, index) => reaches[index]?.(target)) }));
}

/** S17: 1d6 + React against the seal's `resist`, with no action and no limit. */
function resists(play: SealsPlay, { id: who, block: { react } }: Fighter, { name: spell, resist }: Seal): boolean {
  if (resist === undefined) return false;
  const roll = play.dice.roll(1);
  const resisted = total(roll) + react >= resist;
  play.emit({ type: "resist-rolled", who, spell, roll, react, resist, resisted });
  return resisted;
}

/** Sets off a seal's effects, when it is cast and whenever it is kept up. S11: they cannot be blocked. */
export function applySeal(play: SealsPlay, caster: Fighter, seal: Seal, aim: Aim, active?: ActiveSeal): void {
  const { state } = play;
  const isHostile = ({ target }: Reached) => target.side !== caster.side;
  const affected = reachedBy(state, caster, seal, aim).filter(
    (reached) => !(isHostile(reached) && resists(play, reached.target, seal)),
  );
  if (active) play.emit({ type: "seal-bound", id: active.id, bearers: affected.map(({ target }) => target.id) });
  if (affected.some(isHostile)) giveAway(play, caster);

  const source = { name: seal.name, power: caster.block.power, at: caster.at };
  for (const { target, effects } of affected) {
    if (effects.some(({ kind }) => kind === "damage")) {
      inflict(play, target, seal.name, effectDamage(effects, source.power, target));
    }
    for (const effect of effects) affect(play, source, effect, target, active && isUp(state, active));
  }
}
