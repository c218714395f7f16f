import { withIcon } from "../engine/game/shelves.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import type { Fight } from "./fight.ts";

const DAYS_AWAY = 2;
const MOST_SCENES = 4;

/** Where an adventure's story stands, if nobody has played it for days. */
export function recapOf({ adventuring, details, services }: Fight): Phrase[] {
  const away = services.now() - (details.playedAt ?? details.waiting.since);
  if (!adventuring || adventuring.trail.length === 0 || away < DAYS_AWAY * 24 * 60 * 60 * 1000) return [];
  const { adventure, trail } = adventuring;
  const scenes = trail.slice(-MOST_SCENES).map(({ name, icon }) => withIcon(icon, say("plain", { text: name })));
  return [
    say("recap", { name: adventure.name }),
    ...(adventure.description ? [say("plain", { text: adventure.description })] : []),
    scenes.reduce((earlier, later) => say("recap-then", { earlier, later })),
  ];
}
