import { suffers } from "../../../engine/effects/marks.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import type { Place } from "../../../geometry/place.ts";
import { distance, layout } from "../../skirmish/model/field.ts";
import { unhide } from "../../skirmish/model/naming.ts";
import { stands } from "../../skirmish/model/state.ts";
import { isSeenBy } from "../../skirmish/model/unseen.ts";
import type { QuestPlay } from "../model/events.ts";
import type { Fighter, Quest } from "../model/state.ts";

/** Q6: range counts steps and ignores obstacles. Beyond a neighbour, it needs a line that no wall cuts. */
export function isInRange({ field }: Quest, from: Place, to: Place, range: number): boolean {
  const steps = distance(field, from, to);
  return steps <= range && (steps <= 1 || layout(field).inSight(from, to));
}

/** Q1: an area stops at walls and doors, and does not pass between two that touch at a corner, even to a neighbour. */
export function isInArea({ field }: Quest, centre: Place, to: Place, area: number): boolean {
  if (distance(field, centre, to) > area) return false;
  const ground = layout(field);
  return ground.inSight(centre, to) && (!field.things || !ground.stopsSight(centre));
}

export function checkRange(state: Quest, from: Place, to: { name: string; at: Place }, range: number): Objection {
  if (isInRange(state, from, to.at, range)) return undefined;
  const steps = distance(state.field, from, to.at);
  return steps > range
    ? refuse("quest-too-far", { name: to.name, steps, range })
    : refuse("wall-between", { name: to.name });
}

/** Q6, Q10: allies and the fainted cannot be harmed. */
export function checkOpponent(actor: Fighter, target: Fighter): Objection {
  if (target.side === actor.side) return refuse("target-is-ally", { name: target.name });
  if (!stands(target)) return refuse("quest-target-fainted", { name: target.name });
  if (!isSeenBy(actor, target)) return refuse("target-unseen", { name: target.name });
  return undefined;
}

export function checkFriend(caster: Fighter, target: Fighter): Objection {
  return target.side === caster.side ? undefined : refuse("target-is-opponent", { name: target.name });
}

/** The unseen give themselves away by harming somebody, or by standing in somebody's way. */
export function giveAway(play: QuestPlay, fighter: Fighter): void {
  if (suffers(fighter, "invisible")) play.emit({ type: "reappeared", who: fighter.id });
  if (fighter.hidden) unhide(play, fighter);
}
