import { createCanvas, Image, Path2D } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import type { Platform } from "../../views/picture/index.ts";
import { FONT } from "./font.ts";
import { hasArt, svgOf } from "./twemoji.ts";

/** No emoji is drawn larger. */
const EMOJI_PIXELS = 104;

const images = new LRUCache<string, Image>({
  max: 100,
  memoMethod: (emoji) => Object.assign(new Image(), { src: Buffer.from(svgOf(emoji, EMOJI_PIXELS)) }),
});

/** What the painter needs of Node, with those of these emoji that there is art for. */
export function platformWith(emoji: readonly string[]): Platform {
  const loaded = new Map(emoji.filter(hasArt).map((each) => [each, images.memo(each)]));
  return {
    font: FONT,
    emoji: (each) => loaded.get(each),
    path: (data) => new Path2D(data),
    sheet: (pixels) => createCanvas(pixels, pixels).getContext("2d"),
  };
}
