import { firstOfEachName, looksOf } from "../../../engine/content.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { byName, fold } from "../../../engine/names.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import type { CardEntry } from "../model/card-format.ts";
import type { Spell } from "../model/content.ts";
import type { WarbandContent } from "../model/library.ts";
import type { Card, Deck, Gear, Stock } from "../model/state.ts";
import { gearOf } from "./kits.ts";

/** A fight's own copy of every deck. A card is left out if its weapon or spell went with a removed pack. */
export function decksOf(library: WarbandContent): Deck[] {
  const decks = new Map<string, { name: string; stock: Stock[] }>();
  for (const entry of firstOfEachName(library.cards)) {
    const deck = decks.get(fold(entry.deck)) ?? { name: entry.deck, stock: [] };
    decks.set(fold(entry.deck), deck);
    const card = cardOf(entry, library);
    if (card) deck.stock.push({ card, pile: card.copies, discards: 0 });
  }
  return [...decks.values()].filter(({ stock }) => stock.length > 0);
}

/** A pack with cards must leave the server's decks within their limits. */
export function checkDecks(pack: WarbandContent, { cards }: WarbandContent): { path: string[]; phrase: Phrase }[] {
  const decks = new Set(cards.map(({ deck }) => fold(deck)));
  if (pack.cards.length === 0 || (cards.length <= LIMITS.cards && decks.size <= LIMITS.decks)) return [];
  return [{ path: ["cards"], phrase: say("warband-too-many-cards", { cards: LIMITS.cards, decks: LIMITS.decks }) }];
}

export function cardOf(entry: CardEntry, library: WarbandContent): Card | undefined {
  const face = spellOn(entry, library) ?? gearOn(entry, library);
  const { name, copies, factions, casters, bonus } = entry;
  const limits = { ...(factions.length > 0 && { factions }), ...(casters && { casters }) };
  return face && { ...face, ...looksOf(entry), name, copies, ...limits, ...(bonus && { bonus }) };
}

function spellOn(entry: CardEntry, library: WarbandContent): Spell | undefined {
  if (entry.spell) return byName(entry.spell, library.spells);
  const { name, mana = 0, incantation = 0, effects, self, backlash } = entry;
  return effects && { name, mana, incantation, effects, ...(self && { self }), ...(backlash ? { backlash } : {}) };
}

function gearOn(entry: CardEntry, library: WarbandContent): Gear | undefined {
  const { name, kind = "melee", damage, hands = 1, slot } = entry;
  if (entry.weapon) {
    const weapon = byName(entry.weapon, library.weapons);
    return weapon && gearOf(weapon);
  }
  if (damage !== undefined) return gearOf({ name, kind, damage, hands });
  return slot === "hand" ? { name, slot, hands } : slot && { name, slot };
}
