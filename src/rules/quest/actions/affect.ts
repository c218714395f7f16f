import { applyEffect, type Cause } from "../../../engine/effects/apply-effect.ts";
import type { Effect } from "../../../engine/effects/effects.ts";
import { heal, wound } from "../../skirmish/actions/life.ts";
import { shove } from "../../skirmish/ground/placing.ts";
import { type Affect, springTrap } from "../../skirmish/ground/things.ts";
import { type Origins, pivotOf } from "../../skirmish/model/origins.ts";
import { stands } from "../../skirmish/model/state.ts";
import type { QuestPlay } from "../model/events.ts";
import type { Fighter } from "../model/state.ts";
import { canBeHealed } from "./healing.ts";

/** With `sparesTurn`, the target's turn that is under way does not count against a mark. */
export function affect(
  play: QuestPlay,
  source: Cause & Origins,
  effect: Effect,
  target: Fighter,
  sparesTurn: boolean,
): void {
  if (!stands(target) && effect.kind !== "heal") return;
  applyEffect(play, effect, source, {
    damage: (amount) => wound(play, target, amount),
    heal: (amount) => heal(play, target, amount),
    move: (how, steps) =>
      shove(play, target, how, pivotOf(effect, source), steps) && springTrap(play, target, afflictOne),
    mark: (mark) => play.emit({ type: "marked", who: target.id, mark }),
    bearer: target,
    sparesTurn,
  });
}

export const afflictOne: Affect<QuestPlay, Fighter> = (play, source, effects, target) => {
  for (const effect of effects) {
    if (effect.kind !== "heal" || canBeHealed(play.state, target)) affect(play, source, effect, target, false);
  }
};
