import { createRequire } from "node:module";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import anyAscii from "any-ascii";

/** A slim container has no fonts of its own. What this one lacks is looked for among those of the system. */
export const FONT = "Khumaar";
const FILE = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf");
if (!GlobalFonts.registerFromPath(FILE, FONT)) throw new Error(`The font ${FILE} could not be read.`);

/** Unicode will never assign this, so it is drawn as the box that stands for any missing glyph. */
const NO_CHARACTER = "\u{10ffff}";
const ruler = Object.assign(createCanvas(1, 1).getContext("2d"), { font: `bold 100px ${FONT}` });

/** A letter that no font has is spelt in Latin ones, as `Long` for 龍, and any other sign that none has is left out. */
export function writableOf(text: string): string {
  const spelt = (character: string) => (/[\p{L}\p{M}]/u.test(character) ? anyAscii(character) : "");
  const characters = [...text.normalize("NFKC")].map((each) => (canWrite(each) ? each : spelt(each)));
  return characters.join("").replace(/ +/g, " ").trim();
}

/** Whether some font has it. */
function canWrite(character: string): boolean {
  return /^[ -~]$/.test(character) || outlineOf(character) !== outlineOf(NO_CHARACTER);
}

function outlineOf(character: string): string {
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = ruler.measureText(character);
  return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxDescent}`;
}
