// The art is Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const VARIATION_SELECTORS = /[\ufe0e\ufe0f]/g;
const SKIN_TONES = /\p{Emoji_Modifier}/gu;
const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/** By code points, as in `1f9dd-200d-2640`. */
let artByCode: Map<string, string | undefined> | undefined;

export function hasArt(emoji: string): boolean {
  return artOf(emoji) !== undefined;
}

/** An emoji as a square SVG, which is blank if there is no art for it. */
export function svgOf(emoji: string, pixels: number): string {
  // The canvas knows only the older spelling of a link.
  const art = artOf(emoji)?.replaceAll(" href=", " xlink:href=") ?? "";
  return `<svg ${NAMESPACES} width="${pixels}" height="${pixels}" viewBox="0 0 36 36">${art}</svg>`;
}

/** Keyboards differ over variation selectors, and some put a skin tone on what has none. */
function artOf(emoji: string): string | undefined {
  artByCode ??= readArt();
  const bare = emoji.replace(VARIATION_SELECTORS, "");
  return artByCode.get(codeOf(bare)) ?? artByCode.get(codeOf(bare.replace(SKIN_TONES, "")));
}

function codeOf(emoji: string): string {
  return Array.from(emoji, (character) => character.codePointAt(0)?.toString(16).padStart(4, "0")).join("-");
}

/** The files are read rather than imported, which keeps their 10 MB out of the bundle. */
function readArt(): Map<string, string | undefined> {
  const { resolve } = createRequire(import.meta.url);
  const read = (file: string) => JSON.parse(readFileSync(resolve(`@iconify-json/twemoji/${file}`), "utf8"));
  const names: Record<string, string> = read("chars.json");
  const icons: Record<string, { body: string }> = read("icons.json").icons;
  return new Map(Object.entries(names).map(([code, name]) => [code, icons[name]?.body]));
}
