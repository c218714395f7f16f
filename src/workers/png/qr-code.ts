import { createCanvas } from "@napi-rs/canvas";
import { encode } from "uqr";

const MODULE_PIXELS = 6;
/** The quiet zone that the standard asks for, in modules. */
const MARGIN = 4;

export function drawQrCode(text: string): Buffer {
  const { data, size } = encode(text, { border: MARGIN });
  const canvas = createCanvas(size * MODULE_PIXELS, size * MODULE_PIXELS);
  const context = canvas.getContext("2d");
  context.scale(MODULE_PIXELS, MODULE_PIXELS);
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? "black" : "white";
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas.encodeSync("png");
}
