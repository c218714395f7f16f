import { type Canvas, createCanvas, PngFilter } from "@napi-rs/canvas";
import { CELL, type Drawing, registerFont } from "./canvas.ts";

/** Sharp on a phone. A small board stops short of this, and a large one passes it to stay legible when opened. */
const USUAL_WIDTH = 680;
const MOST_HEIGHT = 900;
const CELL_PIXELS = { least: 32, most: 96 };
/** Flat colours pack well without row filters, and trying the filters is most of an encoder's work. */
const ENCODING = { compressionLevel: 3, filters: PngFilter.None };

let canvas: Canvas | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Pictures take turns on one canvas, because the pixels of discarded ones pile up until a garbage collection. */
export function toPng(drawing: Drawing): Promise<Buffer> {
  const png = queue.then(() => render(drawing));
  queue = png.catch(() => undefined);
  return png;
}

function render(drawing: Drawing): Promise<Buffer> {
  if (!canvas) {
    registerFont();
    canvas = createCanvas(1, 1);
  }
  const fitting = Math.round(CELL * Math.min(USUAL_WIDTH / drawing.width, MOST_HEIGHT / drawing.height));
  const scale = Math.min(CELL_PIXELS.most, Math.max(CELL_PIXELS.least, fitting)) / CELL;
  // Setting the size also wipes the last picture and the brush's state.
  canvas.width = Math.ceil(drawing.width * scale);
  canvas.height = Math.ceil(drawing.height * scale);
  const brush = canvas.getContext("2d");
  brush.scale(scale, scale);
  brush.lineJoin = "round";
  brush.lineCap = "round";
  drawing.paint(brush);
  return canvas.encode("png", ENCODING);
}
