// What is about to happen: the bubbles over those who mean to do something, and the places that are in danger.

import type { Tile } from "../../../engine/game/scene.ts";
import type { Token } from "../../tokens.ts";
import { around, type Brush, box, type Point, paint } from "../brush/canvas.ts";
import { type Grid, paintRegion } from "../brush/grid.ts";
import { write } from "../brush/lettering.ts";
import { COLOURS } from "../brush/palette.ts";
import { drawEmoji } from "../brush/sprites.ts";
import { type Placed, scaleOfMarks } from "./occupants.ts";
import { faceOf } from "./pieces.ts";

/** On a token's top left corner, where it covers little of the face. `right` is where it ends. */
const BUBBLE = { right: -2, y: -41, height: 38, sign: 28, face: 33, pointer: 11, padding: 3 };

/** Before a face, it says "goes for". */
const POINTER = "M-5-9L6 0L-5 9z";

const STRIPE = { gap: 25, width: 9 };

/** Over the places that can be reached, since that is where one wants to know. */
export function drawThreats(brush: Brush, grid: Grid, tiles: readonly Tile[]): void {
  const threatened = tiles.filter((tile) => tile.threatened);
  paintRegion(brush, grid, threatened, { fill: COLOURS.threat });
  brush.context.setLineDash([4, 14]);
  paintRegion(brush, grid, threatened, { stroke: COLOURS.blow, width: 7 });
  brush.context.setLineDash([]);
}

export function drawMarkedPlaces(brush: Brush, grid: Grid, tiles: readonly Tile[]): void {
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
  for (const token of tokens) {
    const { intent, at } = token;
    if (!intent) continue;

    const target = tokens.find(({ name }) => name === intent.target);
    around(brush, grid.centre(at), scaleOfMarks(token), () => drawBubble(brush, intent.signs, target));
  }
}

/** A bubble with the face of whoever has the turn is gold, like their ring, since that is what they look for. */
function drawBubble(brush: Brush, signs: readonly string[], target: Token | undefined): void {
  const { right, y, height, sign, face, pointer, padding } = BUBBLE;
  // A sign before a face takes the pointer's place.
  const lead = signs.length > 0 ? signs.length * sign : pointer;
  const width = Math.max(height, lead + (target ? face : 0) + 2 * padding);
  box(brush, right - width, y - height / 2, width, height, height / 2);
  paint(brush, { fill: target?.active ? COLOURS.gold : "#ffffff", stroke: COLOURS.ink, width: 3 });
  const left = right - (width + lead + (target ? face : 0)) / 2;
  for (const [index, each] of signs.entries()) drawEmoji(brush, each, { x: left + (index + 0.5) * sign, y }, sign);
  if (!target) return;
  if (signs.length === 0)
    around(brush, { x: left + pointer / 2 + 2, y }, 1, () => paint(brush, { fill: COLOURS.blow }, POINTER));
  const [emoji, at] = [faceOf(brush, target), { x: left + lead + face / 2, y }];
  if (emoji) drawEmoji(brush, emoji, at, face);
  else write(brush, target.initials, at, { size: 26, colour: COLOURS.ink, room: face - 2 });
}
