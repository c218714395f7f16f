import type { Force, Foresight, Idea } from "../../../engine/game/foresight.ts";
import { type Character, named, stands, type Warband } from "../model/state.ts";
import { raterFor, sensibleActions } from "./index.ts";
import { canCast, damagePerTurn, exposureOf, USUAL_DAMAGE } from "./worth.ts";

/** Luck counts for much here, so a few candidates tried often tell more than many tried seldom. */
const MOST_IDEAS = 5;

export const FORESIGHT: Foresight<Warband> = {
  steps: 900_000,
  rounds: 1,
  ideas,
  forces: ({ characters }) => characters.filter(stands).map(forceOf),
};

function forceOf(character: Character): Force {
  const { name, team: side, life } = character;
  const harm = Math.max(damagePerTurn(character), canCast(character) ? USUAL_DAMAGE : 1);
  return { name, side, harm, endurance: life / Math.max(1, exposureOf(character)) };
}

/** Whatever the skilled autopilot sees any worth in, the most first. */
function ideas(state: Warband, name: string): Idea[] {
  const rate = raterFor(state, named(state, name));
  return sensibleActions(state, name)
    .map((action) => ({ action, worth: rate(action) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_IDEAS);
}
