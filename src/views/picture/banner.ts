import type { TeamBanner } from "../../engine/scene.ts";
import { around, type Brush, box, ORIGIN, paint, widthOf, write } from "./canvas.ts";
import { drawIcon, ICONS, type Icon } from "./icons.ts";
import { COLOURS } from "./palette.ts";
import { coloursOf } from "./pieces.ts";

export const BANNER_HEIGHT = 92;
const NAME_LEFT = 78;
/** Text that is squeezed by more than this is hard to read. */
const SQUEEZE = 1.2;
/** The font has no glyphs for most of the rest, which would be drawn as empty boxes. */
const UNDRAWABLE =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Hebrew}\p{sc=Arabic} -~¡-¿‐-‧€]/gu;

/** A team's number, name, gold and hand size, on its colour. */
export function drawBanner(brush: Brush, team: TeamBanner, side: number, width: number): void {
  const { colour, shape } = coloursOf(side);
  box(brush, 0, 0, width, BANNER_HEIGHT, 14);
  paint(brush, { fill: team.out ? COLOURS.ashEdge : colour, stroke: COLOURS.ink });
  around(brush, { x: 40, y: BANNER_HEIGHT / 2 }, 0.62, () => {
    paint(brush, { fill: COLOURS.cream }, shape);
    write(brush, `${side + 1}`, ORIGIN, { size: 62, colour: COLOURS.ink });
  });
  const countsLeft = width - 60 - 22 * Math.min(4, String(Math.max(team.gold, team.cards)).length);
  drawCount(brush, ICONS.coin, team.gold, countsLeft, 25, width);
  drawCount(brush, ICONS.cards, team.cards, countsLeft, 67, width);
  drawName(brush, team.name, countsLeft - NAME_LEFT - 6);
}

function drawCount(brush: Brush, icon: Icon, count: number, left: number, y: number, right: number): void {
  around(brush, { x: left + 22, y }, 0.46, () => drawIcon(brush, icon));
  const x = left + 46;
  write(brush, String(count), { x, y }, { size: 36, colour: "#ffffff", align: "left", room: right - x - 10 });
}

function drawName(brush: Brush, name: string, room: number): void {
  const text = name.normalize("NFKC").replace(UNDRAWABLE, "").replace(/ +/g, " ").trim();
  const [size, lines] = widthOf(brush, text, 44) <= room * SQUEEZE ? [44, [text]] : [35, inTwo(text)];
  lines.forEach((line, index) => {
    const y = BANNER_HEIGHT / 2 + (index - (lines.length - 1) / 2) * 39;
    write(brush, line, { x: NAME_LEFT, y }, { size, colour: "#ffffff", align: "left", room });
  });
}

/** Breaks at the space nearest the middle, or in the middle if no space is near. */
function inTwo(text: string): string[] {
  const middle = Math.ceil(text.length / 2);
  const space = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5].map((step) => middle + step).find((at) => text[at] === " ");
  if (space === undefined && text.length <= 18) return [text];
  return [text.slice(0, space ?? middle), text.slice(space ?? middle).trimStart()];
}
