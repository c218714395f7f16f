import type { Board, Trace } from "../../engine/scene.ts";
import type { Token } from "../tokens.ts";
import { battleLines } from "./battle-lines.ts";
import { isPlaced } from "./occupants.ts";
import { toPng } from "./png.ts";
import { terrainMap } from "./terrain-map.ts";

/** The board as a PNG. Its only words are initials and team names, so it suits any language. */
export function drawPicture(board: Board, tokens: readonly Token[], traces: readonly Trace[]): Buffer {
  const placed = tokens.filter(isPlaced);
  return toPng(board.shape === "lines" ? battleLines(board, placed, traces) : terrainMap(board, placed, traces));
}
