import type { Board } from "../../engine/scene.ts";
import type { Token } from "../tokens.ts";
import { battleLines } from "./battle-lines.ts";
import { toPng } from "./png.ts";
import { terrainMap } from "./terrain-map.ts";

/** The board as a PNG. Its only words are labels and team names, so it suits any language. */
export async function drawPicture(board: Board, tokens: readonly Token[]): Promise<Buffer> {
  return toPng(board.shape === "lines" ? battleLines(board, tokens) : terrainMap(board, tokens));
}
