import type { Order } from "../../../engine/game/orders.ts";
import { namesOf } from "../../../engine/names.ts";
import { someOf } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { named } from "../../skirmish/model/state.ts";
import { aimOf, endSeal, endSealsOfTheFallen, isUp, sealsOf } from "../effects/active-seals.ts";
import type { SealsPlay } from "../model/events.ts";
import { type Fighter, type Seals, turnOf } from "../model/state.ts";
import { checkActions } from "../model/stats.ts";
import { reapplySeal } from "./seal-effects.ts";

/** S14: the actions that it takes, whatever the Concentration value. */
export const CONCENTRATING = 1;

export function isConcentrating(state: Seals): boolean {
  return turnOf(state).concentration !== null;
}

/** S18: what keeping up all their seals costs. They can always afford it, since they paid all of it in their last turn. */
export function upkeepOf(state: Seals, caster: Fighter): number {
  return sealsOf(state, caster).reduce((sum, { seal }) => sum + seal.cost, 0);
}

/** S14: what is left for new seals this turn, or would be after concentrating. */
export function concentrationLeft(state: Seals, caster: Fighter): number {
  return turnOf(state).concentration ?? caster.block.concentration - upkeepOf(state, caster);
}

/** S14: once a turn. */
export function checkConcentrating(state: Seals, caster: Fighter): Objection {
  if (caster.spells.length === 0) return refuse("no-spells", { name: caster.name });
  if (isConcentrating(state)) return refuse("seals-concentrated-already", { name: caster.name });
  return checkActions(caster, CONCENTRATING);
}

/** S18: concentrating pays each active seal's cost again, and sets off its effects. */
export function beginConcentrating(play: SealsPlay, caster: Fighter): void {
  const { state } = play;
  const { id: who, block } = caster;
  play.emit({ type: "concentrated", who, actions: CONCENTRATING, concentration: block.concentration });
  const kept = sealsOf(state, caster);
  for (const { id, seal } of kept) play.emit({ type: "seal-kept", who, id, spell: seal.name, cost: seal.cost });
  for (const active of kept) {
    if (isUp(state, active)) reapplySeal(play, caster, active);
    endSealsOfTheFallen(play);
  }
}

/** `/concentrate`. */
export function concentrate(play: SealsPlay, order: Order<"concentrate">): Objection {
  const caster = named(play.state, order.actor);
  const objection = checkConcentrating(play.state, caster);
  if (!objection) beginConcentrating(play, caster);
  return objection;
}

/** S18: the caster ends one seal, for free. */
export function release(play: SealsPlay, order: Order<"release">): Objection {
  const { state } = play;
  const caster = named(state, order.actor);
  const own = sealsOf(state, caster);
  if (own.length === 0) return refuse("seals-none-up", { name: caster.name });
  const names = [...new Set(own.map(({ seal }) => seal.name))].map((name) => ({ name }));
  const spell = play.find(order.spell, names, "active-seal");
  if (spell instanceof Refusal) return spell;
  const targets = own
    .filter(({ seal }) => seal.name === spell.name)
    .map((active) => ({ name: aimOf(state, active).name, active }));
  const only = targets.length === 1 ? targets[0] : undefined;
  const chosen = order.target === undefined ? only : play.find(order.target, targets, "seal-target");
  if (!chosen) return refuse("choose-target", { names: someOf(namesOf(targets)) });
  if (chosen instanceof Refusal) return chosen;
  endSeal(play, chosen.active, "released");
  return undefined;
}
