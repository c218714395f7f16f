import { resolve } from "../../engine/content.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Travel } from "../adventures/journey.ts";
import type { Country } from "../expeditions/scenes.ts";
import { creatureSchema, type QuestContent } from "./model/content.ts";
import type { Fighter } from "./model/state.ts";

export const TRAVEL: Travel<Fighter> = {
  without: "initiative",
  rested: (hero) => ({ ...hero, cast: [], initiative: null, firstRound: 1, start: hero.at }),
  // Q13: Khumaar restores them.
  lifeAfterFall: ({ block }) => block.life,
  gearStats: ["life", "attack", "defence", "move", "range"],
  kitFor(hero, block, library: QuestContent) {
    const spells = resolve(block.spells, [...hero.spells, ...library.spells]);
    return spells instanceof Refusal ? spells : { spells };
  },
  isSound: (block) => creatureSchema.safeParse(block).success,
};

export const COUNTRY: Country = { shape: "squares", elements: [], hurt: 1, roundsToHold: 6 };
