import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { freePlaces, stepAside } from "../ground/placing.ts";
import type { AnyPlay } from "../model/events.ts";
import { type Combatant, named, stands, takesUpRoom } from "../model/state.ts";

/** What `/use` calls it. */
export const POTION = "potion";

export function wound(play: AnyPlay, target: Combatant, amount: number): void {
  if (amount > 0 && stands(target)) setLife(play, target, Math.max(0, target.life - amount), "wound");
}

/** No healing passes the maximum. */
export function heal(play: AnyPlay, target: Combatant, amount: number): void {
  const life = Math.min(target.block.life, target.life + amount);
  if (life > target.life) setLife(play, target, life, "healing");
}

function setLife(play: AnyPlay, target: Combatant, life: number, by: "wound" | "healing" | "gm"): void {
  const stood = stands(target);
  play.emit({ type: "life-changed", who: target.id, life, by });
  if (stood && life === 0) play.emit({ type: "fell", who: target.id });
}

/** The part of `/gm set` that is the same in every skirmish: life, potions and gold. */
export function setCommonValues(play: AnyPlay, order: Order<"set">): Objection {
  const { state } = play;
  const target = named(state, order.who);
  const { life, potions, gold } = order.values;
  if (life !== undefined) {
    if (life > target.block.life) return refuse("life-above-most", { name: target.name, most: target.block.life });
    const rises = life > 0 && !takesUpRoom(target);
    if (rises && state.phase === "aftermath") return refuse("fight-decided");
    if (rises && freePlaces(state).length === 0) return refuse("map-full");
    setLife(play, target, life, "gm");
    if (rises) stepAside(play, target);
  }
  if (potions !== undefined) play.emit({ type: "potions-set", who: target.id, potions });
  if (gold !== undefined) play.emit({ type: "gold-set", who: target.id, gold });
  return undefined;
}
