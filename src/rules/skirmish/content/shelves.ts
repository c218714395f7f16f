import { describeBlock } from "../../../engine/combatants/stat-block.ts";
import { headcount, type Shelf, shelf } from "../../../engine/game/shelves.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { StatBlock } from "../model/state.ts";
import type { Encounter, SkirmishContent } from "./encounters.ts";

/** Weapons and spells are left to lines of their own. An enemy's life is left out while the GM keeps lives secret. */
export function statsOf(block: StatBlock, viewer: Viewer): Phrase {
  const hidesLife = viewer.livesInWords && !viewer.isGm && !block.hero;
  return describeBlock(block, { without: ["weapons", "spells", "tactic", "phases", ...(hidesLife ? ["life"] : [])] });
}

export function encounterShelf({ encounters, creatures }: SkirmishContent<StatBlock>): Shelf {
  return shelf("encounter", encounters, (encounter) => describeEncounter(encounter, creatures));
}

/** Hidden enemies are left out, since the encounter may be under way in any channel. */
function describeEncounter({ map, enemies }: Encounter, creatures: readonly StatBlock[]): Phrase[] {
  const seen = enemies.flatMap(({ enemy, count = 1, hidden, ally, round, door }) =>
    hidden || ally || round || door ? [] : Array<string>(count).fill(enemy),
  );
  return [
    say("article-map", { map }),
    ...(seen.length > 0 ? [say("plain", { text: headcount(seen, creatures) })] : []),
  ];
}
