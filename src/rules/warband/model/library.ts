import { firstOfEachName, type PackFormat, referring } from "../../../engine/content.ts";
import type { Described } from "../../../engine/names.ts";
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

export type WarbandContent = {
  readonly creatures: readonly StatBlock[];
  readonly weapons: readonly Weapon[];
  readonly spells: readonly Spell[];
  readonly powers: readonly PowerEntry[];
  readonly cards: readonly CardEntry[];
  readonly bands: readonly Band[];
};

export const format: PackFormat<WarbandContent> = {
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

export function bandsAndCreatures({ bands, creatures }: WarbandContent): Described[] {
  return firstOfEachName<Described>([...bands, ...creatures]);
}
