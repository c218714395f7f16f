import type { Site } from "../../engine/game/scene.ts";
import { say } from "../../engine/phrase.ts";
import type { Picture } from "../../views/message.ts";
import { isInPlay } from "../../views/picture/index.ts";
import { featuresOf } from "../../views/text-map.ts";
import type { Wording } from "../../views/words/wording.ts";
import type { BoardMap, Piece } from "../protocol.ts";

/**
 * The map, with words for what is in each place, so that a screen reader can tell it. In battle lines, the viewer's own
 * team is drawn below.
 */
export function mapOf({ board, alt }: Picture, pieces: readonly Piece[], wording: Wording): BoardMap {
  const places = new Map<string, { at: Site; holds: string[] }>();
  const put = ({ column, row, team }: Site, words: string) => {
    const key = `${column} ${row} ${team}`;
    places.set(key, { at: { column, row, team }, holds: [...(places.get(key)?.holds ?? []), words] });
  };
  // The map shows no fallen enemy.
  const shown = pieces.filter(isInPlay).sort((a, b) => Number(a.down) - Number(b.down));
  for (const { at, side, shownName, life, down, intent } of shown) {
    const standing = intent ? `${life}, ${wording.plain(intent.words)}` : life;
    const state = down ? wording.plain(say("legend-down")) : standing;
    if (at) put({ ...at, team: board.shape === "lines" ? side : undefined }, `${shownName}, ${state}`);
  }
  for (const tile of board.shape === "lines" ? [] : board.tiles) {
    for (const meaning of tile.wall ? ([tile.thing ?? "wall"] as const) : featuresOf(tile)) {
      put(tile, wording.plain(say(`legend-${meaning}`)));
    }
  }
  const own = pieces.filter(({ isOwn }) => isOwn);
  const isTurned = board.shape === "lines" && own.length > 0 && own.every(({ side }) => side % 2 === 1);
  return {
    board: isTurned ? { ...board, isTurned } : board,
    alt,
    places: [...places.values()].map(({ at, holds }) => ({ at, holds: holds.join(", ") })),
  };
}
