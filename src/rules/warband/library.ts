import { type PackFormat, referring, resolve } from "../../engine/content.ts";
import { byName, fold, type Named } from "../../engine/names.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { type CardEntry, cardFormat } from "./card-format.ts";
import {
  type Band,
  bandSchema,
  creatureSchema,
  type PowerEntry,
  powerSchema,
  type Spell,
  type StatBlock,
  spellSchema,
  type Weapon,
  weaponSchema,
} from "./content.ts";
import { distinct } from "./distinct.ts";
import { fitsOn } from "./slots.ts";
import type { Card, Deck, Gear, Kit, Power } from "./state.ts";

export type Library = {
  readonly creatures: readonly StatBlock[];
  readonly weapons: readonly Weapon[];
  readonly spells: readonly Spell[];
  readonly powers: readonly PowerEntry[];
  readonly cards: readonly CardEntry[];
  readonly bands: readonly Band[];
};

export const format: PackFormat<Library> = {
  creatures: {
    entry: creatureSchema,
    references: (block) => (["weapons", "spells", "powers"] as const).flatMap((list) => referring(list, block[list])),
  },
  weapons: { entry: weaponSchema },
  spells: { entry: spellSchema },
  powers: { entry: powerSchema },
  cards: cardFormat,
  bands: {
    entry: bandSchema,
    references: ({ formation, reserve }) => [
      ...formation.map(({ character: name }, at) => ({
        path: ["formation", at, "character"],
        name,
        list: "creatures",
      })),
      ...referring("reserve", reserve, "creatures"),
    ],
  },
};

export function bandsAndCreatures({ bands, creatures }: Library): Named[] {
  return distinct<Named>([...bands, ...creatures]);
}

/** A fight's own copy of all that a stat block names. */
export function kitOf(block: StatBlock, library: Library): Kit | Refusal {
  const weapons = resolve(block.weapons, library.weapons);
  if (weapons instanceof Refusal) return weapons;
  const spells = resolve(block.spells, library.spells);
  if (spells instanceof Refusal) return spells;
  const powers = resolve(block.powers, library.powers);
  if (powers instanceof Refusal) return powers;
  const gear = weapons.map(held);
  if (!fitsOn(gear, "hand")) return refuse("warband-too-many-weapons", { name: block.name });
  return {
    block,
    gear,
    spells: distinct(spells),
    powers: distinct(powers).flatMap(({ effects, ...power }): Power[] =>
      effects ? [{ mana: 0, effects, ...power }] : [],
    ),
    passives: distinct(powers).flatMap(({ name, bonus }) => (bonus ? [{ name, bonus }] : [])),
  };
}

function held({ name, kind, damage, hands }: Weapon): Gear {
  return { name, slot: "hand", hands, weapon: { kind, damage } };
}

/** A fight's own copy of every deck. A card is left out if its weapon or spell went with a removed pack. */
export function decksOf(library: Library): Deck[] {
  const entries = distinct(library.cards);
  return distinct(entries.map(({ deck }) => ({ name: deck })))
    .map(({ name }) => {
      const cards = entries
        .filter(({ deck }) => fold(deck) === fold(name))
        .flatMap((entry) => cardOf(entry, library) ?? []);
      return { name, stock: cards.map((card) => ({ card, pile: card.copies, discards: 0 })) };
    })
    .filter(({ stock }) => stock.length > 0);
}

function cardOf(entry: CardEntry, library: Library): Card | undefined {
  const face = spellOn(entry, library) ?? gearOn(entry, library);
  const { name, copies, casters, bonus } = entry;
  const factions = entry.faction ? [entry.faction, ...entry.factions] : entry.factions;
  const limits = { ...(factions.length > 0 && { factions }), ...(casters && { casters }) };
  return face && { ...face, name, copies, ...limits, ...(bonus && { bonus }) };
}

function spellOn(entry: CardEntry, library: Library): Spell | undefined {
  if (entry.spell) return byName(entry.spell, library.spells);
  const { name, mana = 0, incantation = 0, effects, self, backlash } = entry;
  return effects && { name, mana, incantation, effects, ...(self && { self }), ...(backlash ? { backlash } : {}) };
}

function gearOn(entry: CardEntry, library: Library): Gear | undefined {
  const { name, kind = "melee", damage, hands = 1, slot } = entry;
  if (entry.weapon) {
    const weapon = byName(entry.weapon, library.weapons);
    return weapon && held(weapon);
  }
  if (damage !== undefined) return held({ name, kind, damage, hands });
  return slot === "hand" ? { name, slot, hands } : slot && { name, slot };
}
