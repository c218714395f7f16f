import { type Canvas, createCanvas, PngFilter } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import type { Board, Trace } from "../../engine/game/scene.ts";
import {
  brushOf,
  CELL,
  type Drawing,
  drawingOf,
  emojiIn,
  type Platform,
  type View,
} from "../../views/picture/index.ts";
import type { Token } from "../../views/tokens.ts";
import { writableOf } from "./font.ts";
import { platformWith } from "./platform.ts";
import { hasArt } from "./twemoji.ts";

/** Pixels to a place. They are few, so that a ground and the sprites serve many close-ups. */
const CELL_PIXELS = [100, 80, 64, 50];
/** A large map is legible at this once it is opened, whatever size that comes to. */
const LEAST_CELL_PIXELS = 32;
/** Sharp on a phone. */
const MOST = { width: 700, height: 800 };
/** Flat colours pack well without row filters, and trying the filters is most of an encoder's work. */
const ENCODING = { compressionLevel: 1, filters: PngFilter.None };
/** A starter map is kept at up to four sizes, which come to about 8 MB. */
const GROUND_BYTES = { each: 8 * 2 ** 20, inAll: 32 * 2 ** 20 };
/** Initials are longer once they are spelt in Latin letters. */
const MOST_LETTERS = 4;

const grounds = new LRUCache<string, Canvas>({
  maxSize: GROUND_BYTES.inAll,
  sizeCalculation: ({ width, height }) => 4 * width * height,
  // The garbage collector is in no hurry over pixels, which lie outside its heap.
  dispose: (ground) => Object.assign(ground, { width: 1, height: 1 }),
});
/** Pictures share one canvas, because the pixels of discarded ones pile up until a garbage collection. */
const canvas = createCanvas(1, 1);

/** A close-up of the board, as a PNG. */
export function drawPicture(board: Board, tokens: readonly Token[], traces: readonly Trace[]): Buffer {
  const drawing = drawingOf(withWritableNames(board));
  const pieces = { tokens: tokens.map(withWritableInitials), traces };
  const platform = platformWith(emojiIn(board, pieces));
  const shown = drawing.closeUp(pieces);
  const scale = scaleOf(drawing, shown);
  // Setting the size also wipes the last picture and the context's state.
  canvas.width = Math.round(shown.width * scale);
  canvas.height = Math.round(shown.height * scale);
  const context = canvas.getContext("2d");
  // Between pixels, the ground would blur.
  const [left, top] = [Math.round(shown.x * scale), Math.round(shown.y * scale)];
  context.drawImage(groundOf(drawing, platform, scale), -left, -top);
  const brush = brushOf(context, platform, scale, { x: left / scale, y: top / scale });
  drawing.paintPieces(brush, pieces);
  drawing.paintFrame(brush, pieces, shown);
  return canvas.encodeSync("png", ENCODING);
}

/** The largest at which the picture and the whole ground are of modest size. */
function scaleOf(whole: Drawing, { width, height }: View): number {
  const fits = (scale: number) =>
    width * scale <= MOST.width &&
    height * scale <= MOST.height &&
    4 * whole.width * whole.height * scale ** 2 <= GROUND_BYTES.each;
  return (CELL_PIXELS.find((pixels) => fits(pixels / CELL)) ?? LEAST_CELL_PIXELS) / CELL;
}

function groundOf(drawing: Drawing, platform: Platform, scale: number): Canvas {
  const key = `${scale} ${drawing.groundKey}`;
  const known = grounds.get(key);
  if (known) return known;
  const ground = createCanvas(Math.ceil(drawing.width * scale), Math.ceil(drawing.height * scale));
  drawing.paintGround(brushOf(ground.getContext("2d"), platform, scale));
  grounds.set(key, ground);
  return ground;
}

function withWritableNames(board: Board): Board {
  if (board.shape !== "lines") return board;
  return { ...board, teams: board.teams.map((team) => ({ ...team, name: writableOf(team.name) })) };
}

function withWritableInitials(token: Token): Token {
  if (hasArt(token.initials)) return token;
  return { ...token, initials: writableOf(token.initials).slice(0, MOST_LETTERS) || token.label };
}
