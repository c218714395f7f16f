import { bearing, turnBetween } from "../../board/geometry.ts";
import type { Layout } from "../../board/layout.ts";
import type { Place } from "../../board/place.ts";
import { layout } from "./field.ts";
import { type AnyPlay, type Combatant, occupantOf } from "./state.ts";

/**
 * Pushes a target straight away from `origin`, until something is in the way.
 * `canStep` is for what else the game puts there, such as a change of level.
 */
export function push(
  play: AnyPlay,
  target: Combatant,
  origin: Place,
  steps: number,
  canStep: (from: Place, to: Place) => boolean = () => true,
): void {
  const ground = layout(play.state.field);
  const away = bearing(ground.geometry, origin, target.at);
  let at = target.at;
  for (let step = 0; step < steps && origin !== target.at; step += 1) {
    const next = stepTowards(ground, at, away);
    if (next === undefined || occupantOf(play.state, next) || !canStep(at, next)) break;
    at = next;
  }
  if (at !== target.at) play.emit({ type: "placed", who: target.id, at, by: "push" });
}

function stepTowards(ground: Layout, from: Place, direction: number): Place | undefined {
  const halfway = ground.geometry.shape === "hexes" ? 30 : 22.5;
  return ground.exits(from).find((to) => turnBetween(bearing(ground.geometry, from, to), direction) < halfway + 0.01);
}
