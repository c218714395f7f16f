// The painter. It knows no platform, and its only words are initials and team names, so it suits any language.

import type { Board } from "../../engine/game/scene.ts";
import { battleLines } from "./battle-lines.ts";
import type { Drawing, Pieces } from "./brush/drawing.ts";
import { emojiOfTile } from "./layers/features.ts";
import { KHUMAAR_EMOJI } from "./layers/khumaar.ts";
import { isPlaced } from "./layers/occupants.ts";
import { emojiOfToken } from "./layers/pieces.ts";
import { emojiOfMap, terrainMap } from "./terrain-map.ts";

export { brushOf, CELL } from "./brush/canvas.ts";
export type { Drawing, Pieces, View } from "./brush/drawing.ts";
export type { Platform } from "./brush/platform.ts";
export { isInPlay } from "./layers/occupants.ts";

export function drawingOf(board: Board): Drawing {
  return board.shape === "lines" ? battleLines(board) : terrainMap(board);
}

/** Every emoji that painting these may ask the platform for, so that they can be loaded first. */
export function emojiIn(board: Board, { tokens, traces }: Pieces): string[] {
  return [
    ...new Set([
      ...(board.shape === "lines" ? [] : [...emojiOfMap(board), ...board.tiles.flatMap(emojiOfTile)]),
      ...tokens.filter(isPlaced).flatMap(emojiOfToken),
      ...(traces.some(({ kind }) => kind === "khumaar") ? KHUMAAR_EMOJI : []),
    ]),
  ];
}
