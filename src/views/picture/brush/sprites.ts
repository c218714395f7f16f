import { LRUCache } from "lru-cache";
import { type Brush, brushOf, type Point, type Thing } from "./canvas.ts";
import type { Context } from "./platform.ts";

const MOST_SPRITES = 1000;
const SPRITE_BYTES = 6 * 2 ** 20;

/** A thing is rendered once for each size in pixels, which is both quicker and sharper than scaling it. */
const sprites = new LRUCache<string, Context["canvas"]>({
  max: MOST_SPRITES,
  maxSize: SPRITE_BYTES,
  sizeCalculation: ({ width, height }) => 4 * width * height,
  // The garbage collector is in no hurry over pixels, which lie outside its heap.
  dispose: (sprite) => Object.assign(sprite, { width: 1, height: 1 }),
});

export function drawEmoji(brush: Brush, emoji: string, at: Point, size: number): void {
  const image = brush.platform.emoji(emoji);
  if (!image) return;
  drawSprite(brush, emoji, at, size, ({ context }) => {
    context.imageSmoothingQuality = "medium";
    context.drawImage(image, -size / 2, -size / 2, size, size);
  });
}

/**
 * Draws something that fits a square around its origin. Things with equal keys must look alike. Keys are best few and
 * squares small, since a sprite that is made for one picture costs far more than drawing without it.
 */
export function stamp(brush: Brush, key: readonly unknown[], at: Point, size: number, draw: Thing): void {
  drawSprite(brush, JSON.stringify(key), at, size, draw);
}

/** Upright and on whole pixels, whatever the brush's turn. */
function drawSprite({ context, platform }: Brush, name: string, { x, y }: Point, size: number, draw: Thing): void {
  const { a: scale, e: left, f: top } = context.getTransform();
  const pixels = Math.max(1, Math.round(size * scale));
  const key = `${pixels} ${name}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    const sheet = platform.sheet(pixels);
    draw(brushOf(sheet, platform, pixels / size, { x: -size / 2, y: -size / 2 }));
    sprite = sheet.canvas;
    sprites.set(key, sprite);
  }
  const corner = (middle: number) => Math.round(middle - pixels / 2);
  context.save();
  context.resetTransform();
  context.drawImage(sprite, corner(left + x * scale), corner(top + y * scale), pixels, pixels);
  context.restore();
}
