// The art is Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const VARIATION_SELECTORS = /[\ufe0e\ufe0f]/g;
const SKIN_TONES = /\p{Emoji_Modifier}/gu;
const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

interface Art {
  /** By code points, as in `1f9dd-200d-2640`. */
  readonly names: Readonly<Record<string, string>>;
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

let art: Art | undefined;

export function hasArt(emoji: string): boolean {
  return nameOf(emoji) !== undefined;
}

/** An emoji as a square SVG, which is blank if there is no art for it. */
export function svgOf(emoji: string, pixels: number): string {
  const name = nameOf(emoji) ?? "";
  // The canvas knows only the older spelling of a link.
  const body = art?.icons[name]?.body.replaceAll(" href=", " xlink:href=") ?? "";
  return `<svg ${NAMESPACES} width="${pixels}" height="${pixels}" viewBox="0 0 36 36">${body}</svg>`;
}

/** Keyboards differ over variation selectors, and some put a skin tone on what has none. */
function nameOf(emoji: string): string | undefined {
  art ??= readArt();
  const bare = emoji.replace(VARIATION_SELECTORS, "");
  return art.names[codeOf(bare)] ?? art.names[codeOf(bare.replace(SKIN_TONES, ""))];
}

function codeOf(emoji: string): string {
  return Array.from(emoji, (character) => character.codePointAt(0)?.toString(16).padStart(4, "0")).join("-");
}

/** The files are read rather than imported, which keeps them out of the bundle. */
function readArt(): Art {
  const { resolve } = createRequire(import.meta.url);
  const read = (file: string) => JSON.parse(readFileSync(resolve(`@iconify-json/twemoji/${file}`), "utf8"));
  return { names: read("chars.json"), icons: read("icons.json").icons };
}
