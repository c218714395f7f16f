import { signal } from "@preact/signals";
import type { Platform } from "../../../views/picture/index.ts";
import { state } from "../model/state.ts";
import { emojiAddress } from "../parts/emoji.tsx";

const images = new Map<string, HTMLImageElement>();
/** Counts the images that have loaded or failed. Reading it makes a component draw again when another arrives. */
const arrivals = signal(0);

export const PLATFORM: Platform = {
  font: "ui-rounded, system-ui, sans-serif",
  emoji: (emoji) => (images.get(emoji)?.naturalWidth ? images.get(emoji) : undefined),
  path: (data) => new Path2D(data),
  sheet: (pixels) => contextOf(Object.assign(document.createElement("canvas"), { width: pixels, height: pixels })),
};

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser has no memory left for a canvas.");
  return context;
}

/**
 * Starts loading the emoji that are new. It gives nothing while any is on its way, and then a number that changes with
 * each later arrival.
 */
export function loadEmoji(emoji: readonly string[]): number | undefined {
  const count = arrivals.value;
  return emoji.map(imageOf).every(({ complete }) => complete) ? count : undefined;
}

function imageOf(emoji: string): HTMLImageElement {
  const known = images.get(emoji);
  if (known) return known;
  const image = Object.assign(new Image(), { src: emojiAddress(emoji), onload: noteArrival, onerror: noteArrival });
  images.set(emoji, image);
  return image;
}

function noteArrival(): void {
  arrivals.value = arrivals.peek() + 1;
}

// What failed while the server was away is worth another try.
state.status.subscribe((status) => {
  if (status !== "open") return;
  for (const [emoji, { complete, naturalWidth }] of images) if (complete && !naturalWidth) images.delete(emoji);
  noteArrival();
});
