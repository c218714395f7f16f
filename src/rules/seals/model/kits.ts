import { resolve } from "../../../engine/content.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { byName } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import type { Combatant } from "../../skirmish/model/state.ts";
import type { SealsContent, SealsCreature } from "./content.ts";
import { type Fighter, type FullKit, type Kit, nothingSpent, type Seals } from "./state.ts";
import { wield } from "./weapons.ts";

function kitOf(block: SealsCreature, library: SealsContent): Kit | Refusal {
  const weapons = resolve(block.weapons, library.weapons);
  if (weapons instanceof Refusal) return weapons;
  const spells = resolve(block.spells, library.spells);
  if (spells instanceof Refusal) return spells;
  return { block, weapons: wield(block, weapons), spells: [...new Set(spells)] };
}

export function fullKitOf(block: SealsCreature, library: SealsContent): FullKit | Refusal {
  const kit = kitOf(block, library);
  if (kit instanceof Refusal) return kit;
  const bestiary = bestiaryOf(block, library);
  return bestiary instanceof Refusal ? bestiary : { ...kit, bestiary };
}

/** S19: the monsters in a deck, and those in their own decks, each once. */
export function bestiaryOf(summoner: SealsCreature, library: SealsContent): Kit[] | Refusal {
  const bestiary: Kit[] = [];
  const callers = [summoner];
  const lookedUp = new Set<string>();
  for (const { monsters } of callers) {
    const blocks = resolve(
      monsters.filter((name) => !lookedUp.has(name)),
      library.creatures,
    );
    for (const name of monsters) lookedUp.add(name);
    if (blocks instanceof Refusal) return blocks;
    for (const block of blocks) {
      if (bestiary.some((kit) => kit.block === block)) continue;
      const kit = kitOf(block, library);
      if (kit instanceof Refusal) return kit;
      bestiary.push(kit);
      callers.push(block);
    }
  }
  return bestiary;
}

export function monsterCalled(name: string, bestiary: readonly Kit[]): Kit {
  const block = byName(
    name,
    bestiary.map((kit) => kit.block),
  );
  const kit = bestiary.find((each) => each.block === block);
  if (!kit) throw new Error(`No monster is called ${name}`);
  return kit;
}

/** S20: pistols start the fight loaded. */
export function fighterOf(
  { phases: _, ...newcomer }: Combatant<SealsCreature>,
  kit: Kit,
  bestiary: readonly Kit[],
): Fighter {
  return {
    ...kit,
    ...newcomer,
    bestiary: kit.block.monsters.length > 0 ? bestiary : [],
    deck: kit.block.monsters,
    initiative: null,
    precedence: precedenceOf(newcomer),
    facing: newcomer.side === "heroes" ? 0 : 180,
    spent: nothingSpent(),
    unloaded: [],
    answers: {},
  };
}

/** S3: an enemy who wins ties, then heroes, then other enemies, each in order of entry. */
function precedenceOf({ id, side, block }: Combatant<SealsCreature>): number[] {
  if (side === "heroes") return [1, id];
  return [block.traits.includes("wins-ties") ? 0 : 2, id];
}

const sizes = new WeakMap<object, number>();

function sizeOf(kit: Kit & Pick<Fighter, "bestiary" | "phases">): number {
  const size = sizes.get(kit) ?? JSON.stringify([kit.block, kit.weapons, kit.spells, kit.bestiary, kit.phases]).length;
  sizes.set(kit, size);
  return size;
}

/** Every combatant has a copy of all that their deck could bring, so a few summoners could fill any amount of memory. */
export function checkSize(
  state: Seals,
  newcomer: Kit & Pick<Fighter, "bestiary" | "phases">,
  count: number,
): Objection {
  const total = state.combatants.reduce((sum, fighter) => sum + sizeOf(fighter), count * sizeOf(newcomer));
  if (total <= LIMITS.statBytesInAFight) return undefined;
  return refuse("seals-fight-too-large", { megabytes: LIMITS.statBytesInAFight / 2 ** 20 });
}
