import { turnBetween } from "../../board/geometry.ts";
import type { Token } from "../tokens.ts";
import { around, type Brush, box, ORIGIN, type Point, paint } from "./canvas.ts";
import { drawIcon, ICONS } from "./icons.ts";
import { writableOf, write } from "./lettering.ts";
import { drawLife } from "./life.ts";
import { liveryOf } from "./liveries.ts";
import { COLOURS } from "./palette.ts";
import { drawEmoji, stamp } from "./sprites.ts";
import { hasArt } from "./twemoji.ts";

/** The side of a square that holds a token with all its marks. */
const ROOM = 160;
const FACE = { at: { x: 0, y: -6 }, size: 68 };
const NUMBER_AT: Point = { x: 33, y: -34 };
const NUMBER_ASIDE: Point = { x: 44, y: -4 };
/** Where there are more badges than these, the last becomes a plus. */
const BADGES_AT: readonly Point[] = [
  { x: -35, y: -35 },
  { x: -46, y: -2 },
  { x: -2, y: -48 },
];

/** Somebody who stands, around the origin and one place wide. */
export function drawPiece(brush: Brush, token: Token): void {
  const { side, active, icon, initials, label } = token;
  stamp(brush, ["piece", side, active, icon, initials, label], ROOM, (own) => paintPiece(own, token));
}

/** All that is said of somebody who stands. It reaches over the edge of their piece. */
export function drawMarks(brush: Brush, token: Token): void {
  const { side, copy, health, facing, exposed, badges } = token;
  stamp(brush, ["marks", side, copy, health, facing, exposed, badges], ROOM, (own) => paintMarks(own, token));
}

function paintPiece(brush: Brush, token: Token): void {
  const { colour, pale, shape } = liveryOf(token.side);
  if (token.active) {
    paint(brush, { stroke: COLOURS.ink, width: 34 }, shape);
    paint(brush, { stroke: COLOURS.gold, width: 28 }, shape);
  }
  around(brush, ORIGIN, 1.09, () => paint(brush, { fill: colour }, shape));
  around(brush, ORIGIN, 0.91, () => paint(brush, { fill: pale }, shape));
  drawFace(brush, token, colour);
}

function paintMarks(brush: Brush, { side, copy, health, facing, exposed, badges }: Token): void {
  drawLife(brush, health);
  if (exposed) around(brush, { x: 42, y: 4 }, 0.32, () => drawIcon(brush, ICONS.swords));
  const drawable = badges.filter(hasArt);
  BADGES_AT.forEach((at, index) => {
    const badge = index === BADGES_AT.length - 1 && drawable.length > BADGES_AT.length ? "➕" : drawable[index];
    if (badge) drawBadge(brush, badge, at);
  });
  const isNumberInTheWay = facing !== undefined && turnBetween(facing, -45) < 30;
  if (copy) drawNumber(brush, copy, liveryOf(side).colour, isNumberInTheWay ? NUMBER_ASIDE : NUMBER_AT);
  if (facing !== undefined) drawFacing(brush, facing);
}

/** The fainted see stars, and the dead are crossed out. */
export function drawFallen(brush: Brush, token: Token): void {
  around(brush, ORIGIN, 0.8, () => {
    paint(brush, { fill: COLOURS.ash, stroke: COLOURS.ashEdge }, liveryOf(token.side).shape);
    brush.globalAlpha = 0.55;
    drawFace(brush, token, COLOURS.ink);
    brush.globalAlpha = 1;
    if (token.dead) drawIcon(brush, ICONS.cross);
    if (token.copy) drawNumber(brush, token.copy, COLOURS.ashEdge, NUMBER_AT);
    around(brush, { x: -26, y: 28 }, 1.35, () => drawBadge(brush, token.dead ? "💀" : "💫", ORIGIN, COLOURS.ink));
  });
}

/** Initials are longer once they are spelt in Latin letters. */
const MOST_LETTERS = 4;

function drawFace(brush: Brush, { icon, initials, label }: Token, colour: string): void {
  // A name may itself be an emoji.
  const emoji = [icon, initials].find(hasArt);
  if (emoji) drawEmoji(brush, emoji, FACE.at, FACE.size);
  else
    write(brush, writableOf(brush, initials).slice(0, MOST_LETTERS) || label, FACE.at, { size: 50, colour, room: 66 });
}

function drawBadge(brush: Brush, emoji: string, at: Point, fill = "#ffffff"): void {
  box(brush, at.x - 19, at.y - 19, 38, 38, 19);
  paint(brush, { fill, stroke: COLOURS.ink, width: 2 });
  drawEmoji(brush, emoji, at, 30);
}

function drawNumber(brush: Brush, number: string, colour: string, { x, y }: Point): void {
  const width = 20 + 19 * number.length;
  const at = { x: x - 7 * (number.length - 1), y };
  box(brush, at.x - width / 2, at.y - 20, width, 40, 20);
  paint(brush, { fill: colour, stroke: "#ffffff", width: 3 });
  write(brush, number, at, { size: 38, colour: "#ffffff", room: width - 8 });
}

function drawFacing(brush: Brush, degrees: number): void {
  const angle = (degrees * Math.PI) / 180;
  // Pointing down, it must stand clear of the life.
  around(brush, { x: 0, y: Math.sin(angle) > 0.5 ? 11 : 0 }, 1, () => {
    brush.rotate(angle);
    drawIcon(brush, ICONS.pointer);
  });
}
