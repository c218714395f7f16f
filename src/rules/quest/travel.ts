import type { Travel } from "../adventures/journey.ts";
import { creatureSchema } from "./content.ts";
import type { Fighter } from "./state.ts";

export const TRAVEL: Travel<Fighter> = {
  without: "initiative",
  gearStats: ["life", "attack", "defence", "move", "range"],
  rested: (hero) => ({ ...hero, cast: [], initiative: null, firstRound: 1, start: hero.at }),
  // Q13: Khumaar restores them.
  lifeAfterFall: ({ block }) => block.life,
  isSound: (block) => creatureSchema.safeParse(block).success,
};
