import { turnBetween } from "../../../geometry/geometry.ts";
import type { Token } from "../../tokens.ts";
import { around, type Brush, box, ORIGIN, type Point, paint } from "../brush/canvas.ts";
import { drawIcon, ICONS } from "../brush/icons.ts";
import { write } from "../brush/lettering.ts";
import { liveryOf } from "../brush/liveries.ts";
import { COLOURS } from "../brush/palette.ts";
import { drawEmoji, stamp } from "../brush/sprites.ts";

/** The sides of squares that hold a token, with and without its ring, and a badge. */
const ROOM = { active: 136, piece: 108, badge: 42 };
const FACE = { at: { x: 0, y: -6 }, size: 68 };
/** The face makes room for the bubble of an intent. */
const FACE_BELOW_BUBBLE = { at: { x: 3, y: -1 }, size: 62 };

const NUMBER_AT: Point = { x: 33, y: -34 };
const NUMBER_ASIDE: Point = { x: 44, y: -4 };
/** Where there are more badges than these, the last becomes a plus. */
const BADGES_AT: readonly Point[] = [
  { x: -35, y: -35 },
  { x: -46, y: -2 },
  { x: -2, y: -48 },
];

/** The bubble of an intent takes the top left. */
const BADGES_BELOW_BUBBLE: readonly Point[] = [
  { x: -44, y: 8 },
  { x: 44, y: 12 },
];

const SIGNS = { more: "➕", fainted: "💫", dead: "💀" };
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

export function emojiOfToken(token: Token): string[] {
  const { down, badges } = token;
  if (down) return [...facesOf(token), fallenSignOf(token)];
  return [
    ...facesOf(token),
    ...badges,
    ...(token.intent?.signs ?? []),
    ...(badges.length > badgePlacesOf(token).length ? [SIGNS.more] : []),
  ];
}

/** Somebody who stands, around the origin and one place wide. */
export function drawPiece(brush: Brush, token: Token): void {
  const { side, active } = token;
  stamp(brush, ["piece", side, active], ORIGIN, active ? ROOM.active : ROOM.piece, (own) => paintPiece(own, token));
  drawFace(brush, token, liveryOf(side).colour);
}

function paintPiece(brush: Brush, token: Token): void {
  const { colour, pale, shape } = liveryOf(token.side);
  if (token.active) {
    paint(brush, { stroke: COLOURS.ink, width: 34 }, shape);
    paint(brush, { stroke: COLOURS.gold, width: 28 }, shape);
  }
  around(brush, ORIGIN, 1.09, () => paint(brush, { fill: colour }, shape));
  around(brush, ORIGIN, 0.91, () => paint(brush, { fill: pale }, shape));
}

function badgePlacesOf({ intent }: Token): readonly Point[] {
  return intent ? BADGES_BELOW_BUBBLE : BADGES_AT;
}

/** All that is said of somebody who stands, but their life. It reaches over the edge of their piece. */
export function drawMarks(brush: Brush, token: Token): void {
  const { side, copy, facing, exposed } = token;
  const badges = token.badges.filter((badge) => brush.platform.emoji(badge));
  const places = badgePlacesOf(token);
  if (exposed) around(brush, { x: 42, y: 4 }, 0.32, () => drawIcon(brush, ICONS.swords));
  places.forEach((at, index) => {
    const badge = index === places.length - 1 && badges.length > places.length ? SIGNS.more : badges[index];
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
    brush.context.globalAlpha = 0.7;
    drawFace(brush, token, COLOURS.ink);
    brush.context.globalAlpha = 1;
    if (token.dead) drawIcon(brush, ICONS.cross);
    if (token.copy) drawNumber(brush, token.copy, COLOURS.ashEdge, NUMBER_AT);
    around(brush, { x: -30, y: 30 }, 1.15, () => drawBadge(brush, fallenSignOf(token), ORIGIN, COLOURS.ink));
  });
}

function fallenSignOf({ dead }: Token): string {
  return dead ? SIGNS.dead : SIGNS.fainted;
}

/** A name may itself be an emoji. */
function facesOf({ icon, initials }: Token): string[] {
  return [icon, initials].filter((face) => EMOJI.test(face));
}

export function faceOf({ platform }: Brush, token: Token): string | undefined {
  return facesOf(token).find((face) => platform.emoji(face));
}

function drawFace(brush: Brush, token: Token, colour: string): void {
  const emoji = faceOf(brush, token);
  const { at, size } = token.intent ? FACE_BELOW_BUBBLE : FACE;
  if (emoji) drawEmoji(brush, emoji, at, size);
  else write(brush, token.initials, at, { size: 50, colour, room: 66 });
}

function drawBadge(brush: Brush, emoji: string, at: Point, fill = "#ffffff"): void {
  stamp(brush, ["badge", emoji, fill], at, ROOM.badge, (own) => {
    box(own, -19, -19, 38, 38, 19);
    paint(own, { fill, stroke: COLOURS.ink, width: 2 });
    drawEmoji(own, emoji, ORIGIN, 30);
  });
}

function drawNumber(brush: Brush, number: string, colour: string, { x, y }: Point): void {
  const width = 20 + 19 * number.length;
  const at = { x: x - 7 * (number.length - 1), y };
  stamp(brush, ["number", number, colour], at, width + 6, (own) => {
    box(own, -width / 2, -20, width, 40, 20);
    paint(own, { fill: colour, stroke: "#ffffff", width: 3 });
    write(own, number, ORIGIN, { size: 38, colour: "#ffffff", room: width - 8 });
  });
}

function drawFacing(brush: Brush, degrees: number): void {
  const angle = (degrees * Math.PI) / 180;
  // Pointing down, it must stand clear of the life.
  around(brush, { x: 0, y: Math.sin(angle) > 0.5 ? 11 : 0 }, 1, () => {
    brush.context.rotate(angle);
    drawIcon(brush, ICONS.pointer);
  });
}
