import { Path2D } from "@napi-rs/canvas";
import type { Health } from "../../engine/viewer.ts";
import type { Token } from "../tokens.ts";
import { around, type Brush, box, ORIGIN, paint, write } from "./canvas.ts";
import { circle, drawIcon, ICONS } from "./icons.ts";
import { COLOURS } from "./palette.ts";

interface Livery {
  readonly colour: string;
  readonly shape: Path2D;
}

/** Sides differ in shape too, for those who cannot tell the colours apart. */
const LIVERIES = [
  { colour: "#1b5cab", shape: new Path2D(circle(43)) },
  { colour: "#b5391a", shape: new Path2D("M-33-39H33q6 0 6 6V33q0 6-6 6H-33q-6 0-6-6V-33q0-6 6-6z") },
  { colour: "#17705c", shape: new Path2D("M-46 0L-25-40H25L46 0L25 40H-25z") },
  { colour: "#703c9e", shape: new Path2D("M-40-40Q0-28 40-40V4Q40 32 0 46Q-40 32-40 4z") },
  { colour: "#86600a", shape: new Path2D("M0-47L44-18L33 39H-33L-44-18z") },
  { colour: "#36414f", shape: new Path2D("M-40-42H-22V-34H-9V-42H9V-34H22V-42H40V39H-40z") },
] as const;

/** Leaves room for the pointer within the place, where a neighbour cannot cover it. */
const FACING_SCALE = 0.88;

export function coloursOf(side: number): Livery {
  return LIVERIES[side % LIVERIES.length] ?? LIVERIES[0];
}

/** A token around the origin, one place wide. */
export function drawPiece(brush: Brush, token: Token): void {
  if (token.down) drawFallen(brush, token);
  else around(brush, ORIGIN, token.facing === undefined ? 1 : FACING_SCALE, () => drawStanding(brush, token));
}

function drawStanding(brush: Brush, { side, label, health, active, facing, exposed }: Token): void {
  const { colour, shape } = coloursOf(side);
  if (active) {
    paint(brush, { stroke: COLOURS.ink, width: 33 }, shape);
    paint(brush, { stroke: COLOURS.gold, width: 26 }, shape);
  } else around(brush, { x: 1, y: 5 }, 1.04, () => paint(brush, { fill: COLOURS.shadow }, shape));
  paint(brush, { fill: colour, stroke: COLOURS.ink, width: 3 }, shape);
  const room = facing === undefined ? 72 : 66;
  write(brush, label, { x: 0, y: -8 }, { size: label.length > 2 ? 42 : 48, colour: "#ffffff", room });
  drawLife(brush, health);
  if (facing !== undefined) drawFacing(brush, facing);
  if (exposed) around(brush, { x: 33, y: -37 }, 0.36, () => drawIcon(brush, ICONS.swords));
}

function drawFallen(brush: Brush, { side, label }: Token): void {
  const { colour, shape } = coloursOf(side);
  around(brush, ORIGIN, 0.88, () => {
    paint(brush, { fill: COLOURS.ash, stroke: colour }, shape);
    drawIcon(brush, ICONS.cross);
    write(brush, label, ORIGIN, { size: 46, colour: COLOURS.ink, room: 72 });
  });
}

function drawFacing(brush: Brush, degrees: number): void {
  const angle = (degrees * Math.PI) / 180;
  // Pointing down, it must stand clear of the life.
  around(brush, { x: 0, y: Math.sin(angle) > 0.5 ? 8 : 0 }, 1, () => {
    brush.rotate(angle);
    drawIcon(brush, ICONS.pointer);
  });
}

function drawLife(brush: Brush, { life, most, share }: Health): void {
  const number = most !== undefined && typeof life === "number" ? String(life) : "";
  const [width, height, top] = number ? [Math.max(52, number.length * 22), 31, 17] : [58, 17, 22];
  const left = -width / 2;
  box(brush, left, top, width, height, 7);
  paint(brush, { fill: number ? COLOURS.cream : COLOURS.ink });
  // Whoever still stands shows at least a sliver.
  box(brush, left, top, width * Math.min(1, Math.max(0.12, share)), height, 7);
  paint(brush, { fill: lifeColour(share) });
  box(brush, left, top, width, height, 7);
  paint(brush, { stroke: COLOURS.ink, width: 3 });
  if (number) write(brush, number, { x: 0, y: top + height / 2 }, { size: 32, colour: "#000000" });
}

function lifeColour(share: number): string {
  if (share > 2 / 3) return COLOURS.lifeHigh;
  return share > 1 / 3 ? COLOURS.lifeMiddle : COLOURS.lifeLow;
}

export function drawCoins(brush: Brush, amount: number): void {
  drawIcon(brush, ICONS.coin);
  write(brush, String(amount), { x: 0, y: -2 }, { size: amount < 100 ? 44 : 34, colour: COLOURS.ink, room: 60 });
}
