import type { InFog } from "../fog/game.ts";
import { reachOf } from "./actions/movement.ts";
import type { Quest } from "./model/state.ts";

export const QUEST_IN_FOG: InFog<Quest> = {
  forget(known) {
    const isKnown = (who: number) => known.combatants.some(({ id }) => id === who);
    known.pending = known.pending.filter(isKnown);
    known.upcoming = known.upcoming.filter(isKnown);
  },
  reachOf,
};
