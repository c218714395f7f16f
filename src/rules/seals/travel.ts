import type { Travel } from "../adventures/journey.ts";
import type { Seal } from "./model/content.ts";
import { creatureSchema } from "./model/content.ts";
import { fighterOf } from "./model/kits.ts";
import type { Fighter } from "./model/state.ts";

export const TRAVEL: Travel<Fighter> = {
  without: "essential",
  gearStats: ["life", "attack", "defence", "move", "react", "actions", "blocks", "reduction"],
  rested: (hero) => ({ ...fighterOf(hero, hero, hero.bestiary), answers: hero.answers }),
  // S6
  lifeAfterFall: ({ block }) => Math.ceil(block.life / 2),
  isSound: (block) => creatureSchema.safeParse(block).success,
  canLearn: ({ block }, seal: Seal) => seal.cost <= block.concentration,
};
