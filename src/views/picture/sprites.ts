import { type Canvas, createCanvas, Image } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { type Brush, brushOf, ORIGIN, type Point } from "./canvas.ts";
import { svgOf } from "./twemoji.ts";

type Sprite = Canvas | Image;

const MOST_SPRITES = 1000;
const SPRITE_BYTES = 8 * 2 ** 20;

/** A thing is rendered once for each size in pixels, which is both quicker and sharper than scaling it. */
const sprites = new LRUCache<string, Sprite>({
  max: MOST_SPRITES,
  maxSize: SPRITE_BYTES,
  sizeCalculation: ({ width, height }) => 4 * width * height,
  // The garbage collector is in no hurry over pixels, which lie outside its heap.
  dispose: (sprite) => sprite instanceof Image || Object.assign(sprite, { width: 1, height: 1 }),
});

export function drawEmoji(brush: Brush, emoji: string, at: Point, size: number): void {
  drawSprite(brush, emoji, at, size, (pixels) => {
    const image = new Image();
    image.src = Buffer.from(svgOf(emoji, pixels));
    return image;
  });
}

/** Draws something that fits a square around the origin. Things with equal keys must look alike. */
export function stamp(brush: Brush, key: readonly unknown[], size: number, draw: (brush: Brush) => void): void {
  drawSprite(brush, JSON.stringify(key), ORIGIN, size, (pixels) => {
    const canvas = createCanvas(pixels, pixels);
    const own = brushOf(canvas, pixels / size);
    own.translate(size / 2, size / 2);
    draw(own);
    return canvas;
  });
}

/** Upright and on whole pixels, whatever the brush's turn. */
function drawSprite(
  brush: Brush,
  name: string,
  { x, y }: Point,
  size: number,
  render: (pixels: number) => Sprite,
): void {
  const { a: scale, e: left, f: top } = brush.getTransform();
  const pixels = Math.max(1, Math.round(size * scale));
  const key = `${pixels} ${name}`;
  const sprite = sprites.get(key) ?? render(pixels);
  sprites.set(key, sprite);
  brush.save();
  brush.resetTransform();
  brush.drawImage(sprite, Math.round(left + x * scale - pixels / 2), Math.round(top + y * scale - pixels / 2));
  brush.restore();
}
