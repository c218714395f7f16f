import { describeBlock } from "../../../engine/combatants/stat-block.ts";
import { firstOfEachName } from "../../../engine/content.ts";
import { describeBonus } from "../../../engine/effects/effects.ts";
import { conditionShelf, headcount, itemLines, type Shelf, shelf, withIcon } from "../../../engine/game/shelves.ts";
import { fold } from "../../../engine/names.ts";
import { listOf, type Phrase, say } from "../../../engine/phrase.ts";
import type { CardEntry } from "../model/card-format.ts";
import { type Band, MAGIC_CONDITIONS, type PowerEntry, type StatBlock, type Weapon } from "../model/content.ts";
import type { WarbandContent } from "../model/library.ts";
import { cardOf } from "../setup/deck-building.ts";
import { gearOf } from "../setup/kits.ts";
import { describeCard, describeGear, describeMagic, describeSpell } from "./descriptions.ts";

export function shelves(library: WarbandContent): Shelf[] {
  const { creatures, spells, weapons, powers, cards, bands } = library;
  const decks = firstOfEachName([...new Set(cards.map(({ deck }) => deck))].map((name) => ({ name })));
  return [
    shelf("creature", creatures, (block) => creatureLines(block, library)),
    shelf("spell", spells, (spell) => [describeSpell(spell)]),
    shelf("weapon", weapons, (weapon) => [describeWeapon(weapon)]),
    shelf("power", powers, (power) => [describePower(power)]),
    shelf("card", cards, (card) => cardLines(card, library)),
    shelf("band", bands, (band) => bandLines(band, library)),
    shelf("deck", decks, ({ name }) => deckLines(name, library)),
    conditionShelf(MAGIC_CONDITIONS),
  ];
}

function creatureLines(block: StatBlock, { weapons, spells, powers }: WarbandContent): Phrase[] {
  return [
    describeBlock(block, { without: ["spells", "powers"] }),
    ...itemLines(block.weapons, weapons, describeWeapon),
    ...itemLines(block.spells, spells, describeSpell),
    ...itemLines(block.powers, powers, describePower),
  ];
}

function describeWeapon(weapon: Weapon): Phrase {
  return describeGear(gearOf(weapon));
}

function describePower({ bonus = {}, effects, kind, uses, ...power }: PowerEntry): Phrase {
  if (!effects) return say("article-passive", { bonus: describeBonus(bonus) });
  const terms = [
    describeMagic({ mana: 0, effects, ...power }),
    ...(kind === "free" ? [say("warband-term-free")] : []),
    ...(uses === undefined ? [] : [say("article-uses", { uses })]),
  ];
  return say("plain", { text: listOf(terms) });
}

function cardLines(entry: CardEntry, library: WarbandContent): Phrase[] {
  const card = cardOf(entry, library);
  if (!card) return [say("content-gone", { name: entry.weapon ?? entry.spell ?? entry.name })];
  return [describeCard(card), say("article-in-deck", { deck: entry.deck, copies: card.copies })];
}

function bandLines({ formation, reserve }: Band, { creatures }: WarbandContent): Phrase[] {
  const fielded = formation.map(({ character }) => character);
  return [
    say("plain", { text: headcount(fielded, creatures) }),
    ...(reserve.length > 0 ? [say("article-reserve", { names: headcount(reserve, creatures) })] : []),
  ];
}

/** More would not fit in one message. */
const MOST_LISTED = 30;

/** The deck as it is printed. What has been drawn from it in a fight is a secret. */
function deckLines(name: string, library: WarbandContent): Phrase[] {
  const entries = library.cards.filter(({ deck }) => fold(deck) === fold(name));
  const cards = entries.slice(0, MOST_LISTED).flatMap((entry) => cardOf(entry, library) ?? []);
  const more = entries.length - MOST_LISTED;
  return [
    ...cards.map((card) =>
      withIcon(card.icon, say("article-card", { name: card.name, copies: card.copies, text: describeCard(card) })),
    ),
    ...(more > 0 ? [say("and-more", { count: more })] : []),
  ];
}
