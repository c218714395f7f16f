import type { Place } from "../../board/place.ts";
import { amountOf, type Effect, isHarmful } from "../../engine/effects.ts";
import { markOf } from "../../engine/marks.ts";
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
  if (effect.heal !== undefined) heal(play, target, amountOf(effect.heal, effect, source.power));
  if (effect.push) {
    const arena = arenaOf(state);
    const isOpen = (from: Place, to: Place) => arena.isLevel(from, to) && !arena.layout.isWall(to);
    push(play, target, source.at, amountOf(effect.push, effect, source.power), isOpen);
  }
  // Harm that comes in the bearer's own turn is felt at once, so that turn counts.
  const sparesTurn = !isHarmful(effect) && state.turns.some(({ who }) => who === target.id);
  const mark = markOf(source.name, effect, source.power, sparesTurn);
  if (!mark) return;
  play.emit({ type: "marked", who: target.id, mark: isHeld && !effect.rounds ? { ...mark, turns: null } : mark });
}
