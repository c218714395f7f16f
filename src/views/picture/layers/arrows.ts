import type { Site, Trace } from "../../../engine/game/scene.ts";
import { around, type Brush, distance, ORIGIN, type Point, paint } from "../brush/canvas.ts";
import type { Grid } from "../brush/grid.ts";
import { circle } from "../brush/icons.ts";
import { liveryOf } from "../brush/liveries.ts";
import { COLOURS } from "../brush/palette.ts";

export type Arrow = Extract<Trace, { readonly to: Site }>;

/** How far short of a place's centre an arrow stops. A move ends beside its token, and the others on the rim. */
const CLEARANCE = { move: 46, blow: 28, help: 28 };
const HEAD_LENGTH = 34;
const POINT = `M0 0L${-HEAD_LENGTH}-19V19z`;
/** Help ends in a plus, so that it cannot be taken for a blow. */
const DISC = circle(18, -17);
const PLUS = "M-26 0H-8M-17-9V9";
const WIDTH = 10;
const DASHES = [9, 20];
/** Keeps an arrow clear on any ground. */
const EDGE = "#ffffff";

export function drawShaft(brush: Brush, grid: Grid, arrow: Arrow): void {
  const { context } = brush;
  around(brush, ORIGIN, 1, () => {
    context.beginPath();
    for (const { x, y } of shaftOf(grid, arrow)) context.lineTo(x, y);
    if (arrow.kind === "move") context.setLineDash(DASHES);
    paint(brush, { stroke: EDGE, width: WIDTH + 5 });
    paint(brush, { stroke: colourOf(arrow), width: WIDTH });
  });
}

/** From the base of the head back to where the arrow starts. */
function shaftOf(grid: Grid, arrow: Arrow): Point[] {
  const [tip, last, ...earlier] = cornersOf(grid, arrow);
  const share = (CLEARANCE[arrow.kind] + HEAD_LENGTH) / distance(tip, last);
  return [{ x: tip.x + share * (last.x - tip.x), y: tip.y + share * (last.y - tip.y) }, last, ...earlier];
}

/** From the tip backwards. A move keeps to its path, or it would seem to go through walls. */
function cornersOf(grid: Grid, { kind, from, path = [], to }: Arrow): [Point, Point, ...Point[]] {
  const [last = from, ...earlier] = [from, ...(kind === "move" ? path.slice(0, -1) : [])].reverse();
  return [grid.centre(to), grid.centre(last), ...earlier.map((site) => grid.centre(site))];
}

export function drawHead(brush: Brush, grid: Grid, arrow: Arrow): void {
  along(brush, grid, arrow, () => {
    paint(brush, { fill: colourOf(arrow), stroke: EDGE }, arrow.kind === "help" ? DISC : POINT);
    if (arrow.kind === "help") paint(brush, { stroke: EDGE, width: 6 }, PLUS);
  });
}

function colourOf({ kind, side }: Arrow): string {
  return kind === "help" ? COLOURS.help : liveryOf(side).colour;
}

/** Draws with the arrow's tip at the origin, pointing east. */
function along(brush: Brush, grid: Grid, arrow: Arrow, draw: () => void): void {
  const [to, from] = cornersOf(grid, arrow);
  around(brush, to, 1, () => {
    brush.context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    brush.context.translate(-CLEARANCE[arrow.kind], 0);
    draw();
  });
}
