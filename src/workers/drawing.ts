import type { Picture } from "../views/message.ts";

/** Loads the drawing library only when a picture is first wanted. */
export async function draw({ board, tokens, traces }: Omit<Picture, "alt">): Promise<Uint8Array> {
  const { drawPicture } = await import("./png/index.ts");
  return drawPicture(board, tokens, traces);
}
