import type { Picture } from "../views/message.ts";

/** Some browsers draw an SVG on a canvas no sharper than its stated size. */
const EMOJI_PIXELS = 144;

/** Loads the drawing library only when a picture is first wanted. */
export async function draw({ board, tokens, traces }: Omit<Picture, "alt">): Promise<Uint8Array> {
  const { drawPicture } = await import("./png/index.ts");
  return drawPicture(board, tokens, traces);
}

export async function qrCode(text: string): Promise<Uint8Array> {
  return (await import("./png/qr-code.ts")).drawQrCode(text);
}

/** As an SVG, if there is art for it. The thread that draws the maps has all of it in memory already. */
export async function emojiArt(emoji: string): Promise<string | undefined> {
  const { hasArt, svgOf } = await import("./png/twemoji.ts");
  return hasArt(emoji) ? svgOf(emoji, EMOJI_PIXELS) : undefined;
}
