import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import anyAscii from "any-ascii";
import type { Brush, Point } from "./canvas.ts";
import { CELL } from "./canvas.ts";

interface Lettering {
  readonly size: number;
  readonly colour: string;
  /** Wider text is squeezed to this. */
  readonly room?: number;
  readonly align?: "left" | "center" | "right";
}

/** Unicode will never assign this, so it is drawn as the box that stands for any missing glyph. */
const NO_CHARACTER = "\u{10ffff}";
const FONT = "Khumaar";
/** The height of the font's capitals and digits, as a share of its size. */
const CAPITALS = 0.73;

/** A slim container has no fonts of its own. What this one lacks is looked for among those of the system. */
export function registerFont(): void {
  const file = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf");
  if (!GlobalFonts.registerFromPath(file, FONT)) throw new Error(`The font ${file} could not be read.`);
}

/** The point is halfway up the capitals. */
export function write(brush: Brush, text: string, { x, y }: Point, { size, colour, room, align }: Lettering): void {
  brush.font = `${size}px ${FONT}`;
  brush.textAlign = align ?? "center";
  brush.fillStyle = colour;
  brush.fillText(text, x, y + (size * CAPITALS) / 2, room);
}

export function widthOf(brush: Brush, text: string, size: number): number {
  brush.font = `${size}px ${FONT}`;
  return brush.measureText(text).width;
}

/** A letter that no font has is spelt in Latin ones, as `Long` for 龍, and any other sign that none has is left out. */
export function writableOf(brush: Brush, text: string): string {
  const spelt = (character: string) => (/[\p{L}\p{M}]/u.test(character) ? anyAscii(character) : "");
  const characters = [...text.normalize("NFKC")].map((each) => (canWrite(brush, each) ? each : spelt(each)));
  return characters.join("").replace(/ +/g, " ").trim();
}

/** Whether some font has it. */
function canWrite(brush: Brush, character: string): boolean {
  if (/^[ -~]$/.test(character)) return true;
  brush.font = `${CELL}px ${FONT}`;
  const outlineOf = (text: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = brush.measureText(text);
    return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxDescent}`;
  };
  return outlineOf(character) !== outlineOf(NO_CHARACTER);
}
