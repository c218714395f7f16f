import type { Named } from "../../../engine/names.ts";
import { type Card, type Deck, mustExist, type Stock, type Warband } from "./state.ts";

/** Tells a card from a starting weapon or a character's own spell, which go to no deck. */
export function isCard(thing: Named): thing is Card {
  return "copies" in thing;
}

export function deckOf(state: Warband, card: string): Deck {
  const deck = state.decks.find(({ stock }) => stock.some((each) => each.card.name === card));
  return mustExist(deck, card);
}

export function stockOf(state: Warband, card: string): Stock {
  const stock = deckOf(state, card).stock.find((each) => each.card.name === card);
  return mustExist(stock, card);
}

export function cardsNamed(state: Warband, names: readonly string[]): Card[] {
  return [...new Set(names)].map((name) => stockOf(state, name).card);
}

export function countIn(stock: readonly Stock[], heap: "pile" | "discards"): number {
  let count = 0;
  for (const each of stock) count += each[heap];
  return count;
}

/** The card that a face of `dice.draw` stands for, counting the pile's copies from 1. */
export function cardAt(stock: readonly Stock[], face: number): Card {
  let passed = 0;
  const found = stock.find(({ pile }) => {
    passed += pile;
    return passed >= face;
  });
  return mustExist(found, face).card;
}

export function discard(state: Warband, things: readonly Named[]): void {
  for (const { name } of things.filter(isCard)) stockOf(state, name).discards += 1;
}
