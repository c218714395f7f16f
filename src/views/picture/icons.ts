import { Path2D } from "@napi-rs/canvas";
import { type Brush, type Paint, paint } from "./canvas.ts";
import { COLOURS } from "./palette.ts";

/** Layers of paint around the origin, which fit within one place. */
export type Icon = readonly (Paint & { readonly path: Path2D })[];

export function drawIcon(brush: Brush, icon: Icon): void {
  for (const layer of icon) paint(brush, layer, layer.path);
}

export function circle(radius: number, x = 0, y = 0): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

function layer(svgPath: string, style: Paint): Icon[number] {
  return { path: new Path2D(svgPath), ...style };
}

/** A line with an edge of another colour, which keeps it clear of whatever lies beneath. */
function edged(svgPath: string, stroke: string, edge: string, width: number): Icon {
  return [layer(svgPath, { stroke: edge, width: width + 6 }), layer(svgPath, { stroke, width })];
}

const FLAME = "M2-35C5-18 25-10 25 9C25 23 14 32 0 32S-25 23-25 9C-25 0-20-7-16-13C-14-7-12-5-9-4C-11-16-7-28 2-35z";
const WAVES = [-17, 0, 17].map((y) => `M-28 ${y}q7-9 14 0t14 0t14 0t14 0`).join("");
const WIND = "M-28-10H4a9 9 0 1 0-8-13M-31 3H22a9 9 0 1 0-7-14M-24 16H6a8 8 0 1 1-7 12";
const SPIRAL = "M1 1a5 5 0 0 1-10 0a11 11 0 0 1 22 0a17 17 0 0 1-34 0a23 23 0 0 1 46 0a29 29 0 0 1-10 22";
const LADDER = "M-16-35V35M16-35V35M-16-22H16M-16 0H16M-16 22H16";
const BRICKS =
  "M-39-31h36v17h-36zM3-31h36v17h-36zM-39-8h15v17h-15zM-18-8h36v17h-36zM24-8h15v17h-15zM-39 15h36v17h-36zM3 15h36v17h-36z";
const SNOWFLAKE = "M0-30V30M-26-15L26 15M-26 15L26-15M-8-26L0-18L8-26M-8 26L0 18L8 26";
const SWORDS = "M-24-24L24 24M24-24L-24 24M6 23L23 6M-6 23L-23 6";

export const ICONS = {
  fire: [
    layer(FLAME, { fill: "#f2701d", stroke: "#8f2c08" }),
    layer("M0 0C3 8 11 11 11 19a11 10 0 0 1-22 0C-11 12-3 9 0 0z", { fill: "#ffe27a" }),
  ],
  water: edged(WAVES, "#1c6fc4", "#e3f3ff", 7),
  earth: [
    layer("M-33 24L-8-28L7-1L16-13L33 24z", { fill: "#6f8a3c", stroke: "#34421a" }),
    layer("M-8-23L0-8L-7-3L-11-9L-17-5z", { fill: "#edf3d2" }),
  ],
  air: edged(WIND, "#ffffff", "#53707f", 5),
  element: [layer("M0-33Q5-5 31 0Q5 5 0 33Q-5 5-31 0Q-5-5 0-33z", { fill: "#e070b4", stroke: "#74205a" })],
  ladder: edged(LADDER, "#e0a95c", "#4f2f12", 5),
  slow: edged(SPIRAL, "#6a35b8", "#f3eaff", 6),
  bricks: [layer(BRICKS, { fill: COLOURS.brick })],
  planks: [layer("M-38-24H20M-20 0H38M-38 24H20", { stroke: COLOURS.plank, width: 3 })],
  barrier: edged(SNOWFLAKE, "#ffffff", COLOURS.iceEdge, 5),
  coin: [
    layer(circle(34, 0, 7), { fill: "#d9990f", stroke: COLOURS.goldEdge }),
    layer(circle(34, 0, -2), { fill: COLOURS.gold, stroke: COLOURS.goldEdge }),
    layer(circle(27, 0, -2), { fill: "#ffe27a" }),
  ],
  cards: [
    layer("M-36-22L4-34L20 24L-20 36z", { fill: "#d8c49a", stroke: COLOURS.ink }),
    layer("M-6-34L36-27L26 34L-16 27z", { fill: COLOURS.cream, stroke: COLOURS.ink }),
    layer("M13-16L21 2L7 16L-1-2z", { fill: "#b5391a" }),
  ],
  swords: [
    layer(circle(44), { fill: COLOURS.cream, stroke: COLOURS.ink, width: 7 }),
    layer(SWORDS, { stroke: COLOURS.ink, width: 9 }),
  ],
  cross: [layer("M-36-36L36 36M36-36L-36 36", { stroke: "#6b645a90", width: 9 })],
  spearhead: [layer("M-20 8L0-10L20 8L0 2z", { fill: COLOURS.gold, stroke: COLOURS.gold, width: 3 })],
  pointer: [layer("M61 0L30-17L38 0L30 17z", { fill: "#ffffff", stroke: COLOURS.ink, width: 4 })],
} as const satisfies Record<string, Icon>;

interface ElementLook {
  readonly icon: Icon;
  readonly tint: string;
}

const ELEMENTS = new Map<string, ElementLook>([
  ["fire", { icon: ICONS.fire, tint: "#ff8a3c48" }],
  ["water", { icon: ICONS.water, tint: "#4aa3f060" }],
  ["earth", { icon: ICONS.earth, tint: "#86a84450" }],
  ["air", { icon: ICONS.air, tint: "#ffffff90" }],
]);
const OTHER_ELEMENT: ElementLook = { icon: ICONS.element, tint: "#e070b438" };

export function lookOf(element: string): ElementLook {
  return ELEMENTS.get(element) ?? OTHER_ELEMENT;
}
