import type { Order } from "../../../engine/game/orders.ts";
import type { Kept, Takings } from "../../../engine/game/takings.ts";
import { byName } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import type { AnyPlay } from "../model/events.ts";
import { type Combatant, onSide, type Pile, partyOf, purseOf, type Skirmish, takingsOf } from "../model/state.ts";

/** Q12: the heroes win, and coins appear where the enemies fell. */
export function dropCoins(play: AnyPlay): void {
  const piles = onSide(play.state, "enemies").flatMap((enemy) => pileOf(enemy) ?? []);
  play.emit({ type: "heroes-won", piles: [...(play.state.unclaimed ?? []), ...piles] });
}

export function pileOf(enemy: Combatant): Pile | undefined {
  const coins = purseOf(enemy);
  return coins > 0 ? { at: enemy.at, coins } : undefined;
}

export function coinsLeft(state: Skirmish): number {
  return state.piles.reduce((sum, { coins }) => sum + coins, 0);
}

/** Q12: equal shares, odd coins one each in the order given, and the fight is closed. */
export function shareCoins(play: AnyPlay, party: readonly Combatant[]): void {
  const left = coinsLeft(play.state);
  for (const [index, { id }] of party.entries()) {
    const coins = Math.floor(left / party.length) + (index < left % party.length ? 1 : 0);
    if (coins > 0) play.emit({ type: "coins-given", who: id, coins });
  }
  play.emit({ type: "closed", winner: "heroes" });
}

/** `/loot`. `party` is in initiative order. */
export function loot(play: AnyPlay, { to, amount }: Order<"loot">, party: readonly Combatant[]): Objection {
  if (play.state.phase !== "aftermath") return refuse("loot-too-early");
  if (to === undefined && amount === undefined) {
    shareCoins(play, party);
    return undefined;
  }
  const left = coinsLeft(play.state);
  if (to === undefined || amount === undefined) return refuse("loot-needs-both");
  if (amount > left) return refuse("loot-too-much", { coins: left });
  const hero = play.find(to, party, "hero");
  if (hero instanceof Refusal) return hero;
  play.emit({ type: "coins-given", who: hero.id, coins: amount });
  return undefined;
}

export function takings(state: Skirmish, kept: readonly Kept[]): Takings[] {
  const asKept = (hero: Combatant) => ({ ...hero, character: hero.character ?? byName(hero.name, kept)?.character });
  return [...state.departed, ...partyOf(state).map(asKept).flatMap(takingsOf)];
}
