// An expedition's luck. It is dealt from decks, so that those with seeds in a row have little in common.

import { type Dice, quickDice, total } from "../../engine/dice/dice.ts";
import { sha256 } from "../../engine/dice/seed.ts";

/** The same label gives the same dice. They are not those of the fights, which nobody can know beforehand. */
export function diceFor(label: string): Dice {
  return quickDice(Number.parseInt(sha256(label).slice(0, 7), 16));
}

export function between(dice: Dice, least: number, most: number): number {
  return least - 1 + total(dice.draw(most - least + 1));
}

export function shuffled<T>(dice: Dice, cards: readonly T[]): T[] {
  const left = [...cards];
  return cards.flatMap(() => left.splice(between(dice, 0, left.length - 1), 1));
}

/** The hand that a seed gets. The next seed gets the next cards, so none comes back before all the others have been. */
export function hand<T>(deck: string, cards: readonly T[], size: number, seed: number): T[] {
  const order = shuffled(diceFor(deck), cards);
  const first = (seed * size) % order.length;
  const dealt = [...order.slice(first), ...order.slice(0, first)].slice(0, size);
  return shuffled(diceFor(`${deck} ${seed}`), dealt);
}
