import { type Canvas, createCanvas, PngFilter } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { type Brush, brushOf, CELL, type Drawing } from "./canvas.ts";
import { registerFont } from "./lettering.ts";

/** Sharp on a phone. A small board stops short of this, and a large one passes it to stay legible when opened. */
const USUAL_WIDTH = 640;
const MOST_HEIGHT = 720;
const CELL_PIXELS = { least: 32, most: 96 };
/** Flat colours pack well without row filters, and trying the filters is most of an encoder's work. */
const ENCODING = { compressionLevel: 1, filters: PngFilter.None };
const GROUND_BYTES = 16 * 2 ** 20;

const grounds = new LRUCache<string, Canvas>({
  maxSize: GROUND_BYTES,
  sizeCalculation: ({ width, height }) => 4 * width * height,
  // The garbage collector is in no hurry over pixels, which lie outside its heap.
  dispose: (ground) => Object.assign(ground, { width: 1, height: 1 }),
});
let canvas: Canvas | undefined;

/** Pictures share one canvas, because the pixels of discarded ones pile up until a garbage collection. */
export function toPng(drawing: Drawing): Buffer {
  if (!canvas) {
    registerFont();
    canvas = createCanvas(1, 1);
  }
  const brush = blank(canvas, drawing);
  brush.save();
  brush.resetTransform();
  brush.drawImage(groundOf(drawing), 0, 0);
  brush.restore();
  drawing.paint(brush);
  return canvas.encodeSync("png", ENCODING);
}

function groundOf(drawing: Drawing): Canvas {
  const known = grounds.get(drawing.ground.key);
  if (known) return known;
  const ground = createCanvas(1, 1);
  drawing.ground.paint(blank(ground, drawing));
  grounds.set(drawing.ground.key, ground);
  return ground;
}

/** Fits a canvas to a drawing, and gives a brush that works in the drawing's measure. */
function blank(sheet: Canvas, { width, height }: Drawing): Brush {
  const fitting = Math.round(CELL * Math.min(USUAL_WIDTH / width, MOST_HEIGHT / height));
  const scale = Math.min(CELL_PIXELS.most, Math.max(CELL_PIXELS.least, fitting)) / CELL;
  // Setting the size also wipes the last picture and the brush's state.
  sheet.width = Math.ceil(width * scale);
  sheet.height = Math.ceil(height * scale);
  return brushOf(sheet, scale);
}
