import { applyEffect } from "../../../engine/effects/apply-effect.ts";
import { type Effect, isHarmful } from "../../../engine/effects/effects.ts";
import { suffers } from "../../../engine/effects/marks.ts";
import type { Place } from "../../../geometry/place.ts";
import { heal } from "../../skirmish/actions/life.ts";
import { shove } from "../../skirmish/ground/placing.ts";
import { type Affect, springTrap } from "../../skirmish/ground/things.ts";
import { unhide } from "../../skirmish/model/naming.ts";
import { pivotOf } from "../../skirmish/model/origins.ts";
import { stands } from "../../skirmish/model/state.ts";
import { arenaOf } from "../model/arena.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Fighter, Seals, Source } from "../model/state.ts";
import { endSeal } from "./active-seals.ts";
import { inflictEffects } from "./damage.ts";

/** All that an effect does to somebody besides damage. `isHeld` is for one that an active seal keeps up. */
export function affect(play: SealsPlay, source: Source, effect: Effect, target: Fighter, isHeld = false): void {
  const { state } = play;
  if (!stands(target) || (makesInvisible(effect) && !canVanish(state, target))) return;
  const lastsWithSeal = isHeld && !("rounds" in effect && effect.rounds);
  applyEffect(play, effect, source, {
    heal: (amount) => heal(play, target, amount),
    move: (how, steps) => {
      const arena = arenaOf(state);
      const canStep = (from: Place, to: Place) => arena.isLevel(from, to) && !arena.layout.isWall(to);
      if (shove(play, target, how, pivotOf(effect, source), steps, canStep)) springTrap(play, target, afflictOne);
    },
    mark: (mark) =>
      play.emit({
        type: "marked",
        who: target.id,
        mark: lastsWithSeal ? { ...mark, turns: null, staysOn: undefined } : mark,
      }),
    bearer: target,
    // Harm that comes in the bearer's own turn is felt at once, so that turn counts.
    sparesTurn: !isHarmful(effect) && state.turns.some(({ who }) => who === target.id),
  });
}

/** Does to somebody what a ruling, a trap or lava says. Unlike a seal, it cannot be resisted. */
export const afflictOne: Affect<SealsPlay, Fighter> = (play, source, effects, target) => {
  if (!stands(target)) return;
  inflictEffects(play, target, { name: source.name, power: 0 }, effects);
  for (const effect of effects) affect(play, { ...source, power: 0 }, effect, target);
};

export function makesInvisible(effect: Effect): boolean {
  return effect.kind === "condition" && effect.condition === "invisible";
}

/** S9: attacking or harming ends invisibility and the seal that gave it. So does being walked into. */
export function giveAway(play: SealsPlay, fighter: Fighter): void {
  if (suffers(fighter, "invisible")) {
    play.emit({ type: "reappeared", who: fighter.id });
    for (const active of play.state.seals) {
      if (active.bearers.includes(fighter.id) && active.seal.effects.some(makesInvisible))
        endSeal(play, active, "broken");
    }
  } else if (
    canVanish(play.state, fighter) &&
    play.state.turns.some(({ uncovered }) => uncovered?.includes(fighter.id))
  ) {
    play.emit({ type: "unveiled", who: fighter.id });
  }
  if (fighter.hidden) unhide(play, fighter);
}

/** S9: whoever attacks or harms in a turn in which they have been invisible cannot become so again in it. */
export function canVanish(state: Seals, fighter: Fighter): boolean {
  return !state.turns.some(({ unveiled }) => unveiled.includes(fighter.id));
}
