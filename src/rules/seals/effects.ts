import { applyEffect } from "../../engine/apply-effect.ts";
import { type Effect, isHarmful } from "../../engine/effects.ts";
import { heal } from "../skirmish/life.ts";
import { push } from "../skirmish/pushing.ts";
import { stands } from "../skirmish/state.ts";
import { arenaOf } from "./arena.ts";
import { canVanish, veils } from "./invisibility.ts";
import type { Fighter, SealsPlay, Source } from "./state.ts";

/** All that an effect does to somebody besides damage. `isHeld` is for one that an active seal keeps up. */
export function affect(play: SealsPlay, source: Source, effect: Effect, target: Fighter, isHeld = false): void {
  const { state } = play;
  if (!stands(target) || (veils(effect) && !canVanish(state, target))) return;
  const lastsWithSeal = isHeld && !("rounds" in effect && effect.rounds);
  applyEffect(effect, source, {
    heal: (amount) => heal(play, target, amount),
    push: (steps) => {
      const arena = arenaOf(state);
      push(play, target, source.at, steps, (from, to) => arena.isLevel(from, to) && !arena.layout.isWall(to));
    },
    mark: (mark) =>
      play.emit({ type: "marked", who: target.id, mark: lastsWithSeal ? { ...mark, turns: null } : mark }),
    // Harm that comes in the bearer's own turn is felt at once, so that turn counts.
    sparesTurn: !isHarmful(effect) && state.turns.some(({ who }) => who === target.id),
  });
}
