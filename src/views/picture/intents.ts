// What is about to happen: the bubbles over those who mean to do something, and the places that are in danger.

import type { Tile } from "../../engine/scene.ts";
import type { Token } from "../tokens.ts";
import type { Brush, Point } from "./canvas.ts";
import { around, box, ORIGIN, paint } from "./canvas.ts";
import type { Grid } from "./grid.ts";
import { paintRegion } from "./grid.ts";
import { write } from "./lettering.ts";
import type { Placed } from "./occupants.ts";
import { COLOURS } from "./palette.ts";
import { faceOf } from "./pieces.ts";
import { drawEmoji } from "./sprites.ts";

/** Over a token's head, between its first badge and its number. */
const BUBBLE = { at: { x: 0, y: -55 }, height: 42, sign: 26, face: 36, padding: 5 };

const STRIPE = { gap: 25, width: 9 };

export function drawDangers(brush: Brush, grid: Grid, tiles: readonly Tile[]): void {
  const threatened = tiles.filter((tile) => tile.threatened);
  paintRegion(brush, grid, threatened, { fill: COLOURS.threat });
  brush.context.setLineDash([4, 14]);
  paintRegion(brush, grid, threatened, { stroke: COLOURS.blow, width: 7 });
  brush.context.setLineDash([]);

  const marked = tiles.filter((tile) => tile.marked);
  paintRegion(brush, grid, marked, { fill: COLOURS.marked });
  for (const tile of marked) drawStripes(brush, grid.outline(tile));
  paintRegion(brush, grid, marked, { stroke: COLOURS.blow, width: 7 });
}

/** Each stripe is the line on which x + y is a multiple of the gap, so those of neighbouring places join up. */
function drawStripes(brush: Brush, corners: readonly Point[]): void {
  const { context } = brush;
  const sums = corners.map(({ x, y }) => x + y);
  context.beginPath();
  for (let sum = Math.ceil(Math.min(...sums) / STRIPE.gap) * STRIPE.gap; sum < Math.max(...sums); sum += STRIPE.gap) {
    const [from, to] = corners.flatMap((corner, index) => crossing(corner, corners.at(index - 1) ?? corner, sum));
    if (!from || !to) continue;
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  paint(brush, { stroke: COLOURS.stripe, width: STRIPE.width });
}

function crossing(from: Point, to: Point, sum: number): Point[] {
  const [start, end] = [from.x + from.y, to.x + to.y];
  if (start <= sum === end <= sum) return [];
  const share = (sum - start) / (end - start);
  return [{ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }];
}

export function drawIntents(brush: Brush, grid: Grid, tokens: readonly Placed[]): void {
  for (const { intent, at } of tokens) {
    if (!intent) continue;
    const { x, y } = grid.centre(at);
    const target = tokens.find(({ name }) => name === intent.target);
    // In the top row it would be cut off by the map's frame.
    const middle = { x: x + BUBBLE.at.x, y: Math.max(y + BUBBLE.at.y, grid.y + BUBBLE.height / 4) };
    around(brush, middle, 1, () => drawBubble(brush, intent.signs, target));
  }
}

/** A bubble with the face of whoever has the turn is gold, like their ring, since that is what they look for. */
function drawBubble(brush: Brush, signs: readonly string[], target: Token | undefined): void {
  const size = target ? BUBBLE.sign : BUBBLE.face - 4;
  const width = signs.length * size + (target ? BUBBLE.face : 0) + 2 * BUBBLE.padding;
  box(brush, -width / 2, -BUBBLE.height / 2, width, BUBBLE.height, BUBBLE.height / 2);
  paint(brush, { fill: target?.active ? COLOURS.gold : "#ffffff", stroke: COLOURS.ink, width: 3 });
  const left = BUBBLE.padding - width / 2;
  for (const [index, sign] of signs.entries())
    drawEmoji(brush, sign, { ...ORIGIN, x: left + (index + 0.5) * size }, size);
  if (!target) return;
  const [face, at] = [faceOf(brush, target), { ...ORIGIN, x: -left - BUBBLE.face / 2 }];
  if (face) drawEmoji(brush, face, at, BUBBLE.face);
  else write(brush, target.initials, at, { size: 28, colour: COLOURS.ink, room: BUBBLE.face - 2 });
}
