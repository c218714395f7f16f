import { resolve } from "../../engine/content.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Travel } from "../adventures/journey.ts";
import type { Country } from "../expeditions/scenes.ts";
import { creatureSchema, type Seal, type SealsContent, type SealsCreature } from "./model/content.ts";
import { bestiaryOf, fighterOf } from "./model/kits.ts";
import type { Fighter } from "./model/state.ts";
import { wield } from "./model/weapons.ts";

export const TRAVEL: Travel<Fighter> = {
  without: "essential",
  rested: (hero) => ({ ...fighterOf(hero, hero, hero.bestiary), answers: hero.answers, turnedTo: undefined }),
  // S6
  lifeAfterFall: ({ block }) => Math.ceil(block.life / 2),
  gearStats: [
    "life",
    "attack",
    "defence",
    "move",
    "react",
    "actions",
    "blocks",
    "reduction",
    "concentration",
    "power",
    "shots",
    "punchBonus",
  ],
  kitFor(hero, block, library: SealsContent) {
    const spells = resolve(block.spells, [...hero.spells, ...library.spells]);
    if (spells instanceof Refusal) return spells;
    const [weapons, monsters] = [armsFor(hero, block, library), deckFor(hero, block, library)];
    if (weapons instanceof Refusal) return weapons;
    return monsters instanceof Refusal ? monsters : { spells: [...new Set(spells)], ...weapons, ...monsters };
  },
  isSound: (block) => creatureSchema.safeParse(block).success,
  canLearn: ({ block }, seal: Seal) => seal.cost <= block.concentration,
};

/** S20: an empty pistol stays empty, though another weapon may move it up or down the list. */
function armsFor(hero: Fighter, block: SealsCreature, library: SealsContent): Partial<Fighter> | Refusal {
  const had = hero.block.weapons;
  if (String(had) === String(block.weapons) && hero.block.punchBonus === block.punchBonus) return {};
  const listed = resolve(block.weapons, library.weapons);
  if (listed instanceof Refusal) return listed;
  const unloaded = hero.unloaded.flatMap(({ slot, owed }) => {
    const nth = had.slice(0, slot).filter((name) => name === had[slot]).length;
    const moved = block.weapons.flatMap((name, index) => (name === had[slot] ? index : []))[nth];
    return moved === undefined ? [] : { slot: moved, owed };
  });
  return { weapons: wield(block, listed), unloaded };
}

/** S19: a monster that has been called in this fight stays out of the deck. */
function deckFor(hero: Fighter, block: SealsCreature, library: SealsContent): Partial<Fighter> | Refusal {
  const had = hero.block.monsters;
  if (String(had) === String(block.monsters)) return {};
  const bestiary = bestiaryOf(block, library);
  if (bestiary instanceof Refusal) return bestiary;
  return {
    bestiary,
    deck: block.monsters.length > had.length ? [...hero.deck, ...block.monsters.slice(had.length)] : block.monsters,
  };
}

export const COUNTRY: Country = {
  shape: "hexes",
  elements: ["fire", "water", "earth", "air"],
  hurt: 4,
  roundsToHold: 4,
};
