import { total } from "../../../engine/dice/dice.ts";
import { isImmuneTo } from "../../../engine/effects/apply-effect.ts";
import { type Effect, isHarmful } from "../../../engine/effects/effects.ts";
import { usualNameOf } from "../../../engine/effects/immunity.ts";
import { byName } from "../../../engine/names.ts";
import type { Place } from "../../../geometry/place.ts";
import { type Aim, isReachedBy } from "../../skirmish/actions/targets.ts";
import { unleash, windUpOf } from "../../skirmish/actions/wind-ups.ts";
import { unhide } from "../../skirmish/model/naming.ts";
import { stands } from "../../skirmish/model/state.ts";
import { aimOf, bindSeal, endSeal, isUp } from "../effects/active-seals.ts";
import { affect, giveAway } from "../effects/affect.ts";
import { inflictEffects } from "../effects/damage.ts";
import { isInRange } from "../model/arena.ts";
import type { Seal } from "../model/content.ts";
import type { SealsPlay } from "../model/events.ts";
import type { ActiveSeal, Fighter, Seals } from "../model/state.ts";
import { isWalledIn, WALL_RESIST } from "./walls.ts";

/** Somebody whom a seal reaches, and which of its effects do. */
interface Reached {
  readonly target: Fighter;
  readonly effects: readonly Effect[];
}

/**
 * Those whom a seal reaches, in order of entry. Each comes with all the effects that reach them, which they resist with
 * one roll (S17).
 */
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

/** A seal does no harm to somebody who is immune to its element, so they need not resist it. */
function shrugsOff(play: SealsPlay, { target, effects }: Reached, { element }: Seal): boolean {
  const isImmune = effects.every(isHarmful) && isImmuneTo(element, target);
  if (isImmune) play.emit({ type: "shrugged-off", who: target.id, immunity: usualNameOf(element) });
  return isImmune;
}

/** Sets off the effects of a seal that has just been cast. */
export function applySeal(play: SealsPlay, caster: Fighter, seal: Seal, aim: Aim, active?: ActiveSeal): void {
  setOff(play, caster, seal, aim.at, reachedBy(play.state, caster, seal, aim), active);
}

/** It was paid for when it was cast, so its caster still has the whole of the turn that has just begun. */
export function strikeIfWoundUp(play: SealsPlay, caster: Fighter): void {
  const blow = windUpOf(play.state, caster);
  const seal = blow && byName(blow.spell, caster.spells);
  if (!seal || !stands(caster)) return;
  setOff(
    play,
    caster,
    seal,
    blow.at,
    unleash(play, caster, blow, seal, (...area) => isInRange(play.state, ...area)),
  );
}

/** S18: a seal that is kept up acts at any distance, but on a combatant only along a line that no wall cuts. */
export function reapplySeal(play: SealsPlay, caster: Fighter, active: ActiveSeal): void {
  const { state } = play;
  const { seal } = active;
  const aim = aimOf(state, active);
  const isInLine = ({ at }: Fighter) => isInRange(state, caster.at, at, Number.POSITIVE_INFINITY);
  const cutOff = aim.fighter && !isInLine(aim.fighter) ? aim.fighter : undefined;
  if (cutOff) play.emit({ type: "seal-cut-off", who: caster.id, target: cutOff.id, spell: seal.name });
  const inLine = cutOff ? [] : reachedBy(state, caster, seal, aim).filter(({ target }) => isInLine(target));
  setOff(play, caster, seal, aim.at, inLine, active);
}

/** S11: the effects cannot be blocked. */
function setOff(
  play: SealsPlay,
  caster: Fighter,
  seal: Seal,
  centre: Place,
  within: readonly Reached[],
  active?: ActiveSeal,
): void {
  const { state } = play;
  const isHostile = ({ target }: Reached) => target.side !== caster.side;
  const escapes = (reached: Reached) =>
    shrugsOff(play, reached, seal) || (isHostile(reached) && resists(play, reached.target, seal));
  const affected = within.filter((reached) => !escapes(reached));
  if (active)
    bindSeal(
      play,
      active,
      affected.map(({ target }) => target),
    );
  if (affected.some(isHostile)) giveAway(play, caster);

  const source = { name: seal.name, power: caster.block.power, at: caster.at, centre };
  for (const { target, effects } of affected) {
    inflictEffects(play, target, source, effects);
    for (const effect of effects) affect(play, source, effect, target, active && isUp(state, active));
  }
  if (active && active.walls.length > 0 && isUp(state, active)) testWall(play, caster, active);
}

/** S17: the opponents who are walled in roll one after another, until one of them breaks the wall. */
function testWall(play: SealsPlay, caster: Fighter, active: ActiveSeal): void {
  const { state } = play;
  const seal = { ...active.seal, resist: active.seal.resist ?? WALL_RESIST };
  const captives = state.combatants.filter(
    (foe) => foe.side !== caster.side && stands(foe) && isWalledIn(state, foe, active),
  );
  const breaker = captives.find((captive) => resists(play, captive, seal));
  if (breaker?.hidden) unhide(play, breaker);
  if (breaker) endSeal(play, active, "broken");
}
