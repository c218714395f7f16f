import type { Site, Spot } from "../../engine/scene.ts";
import { type Brush, CELL, type Paint, type Point, paint } from "./canvas.ts";

/** Where the places of a board lie, measured from its top left corner. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly spots: readonly Site[];
  /** Of one place, clockwise around its centre. */
  readonly corners: readonly Point[];
  centre(site: Site): Point;
  /** Squares are chequered. Hexes are shaded by column, since a column that zigzags is hard to follow. */
  isShaded(spot: Spot): boolean;
}

const HALF = CELL / 2;
/** A regular hex's is 57.7. Whole numbers let neighbours agree exactly on their corners. */
const HEX_RADIUS = 58;

export function squareGrid(columns: number, rows: number): Grid {
  return {
    width: columns * CELL,
    height: rows * CELL,
    spots: spotsOf(columns, rows),
    corners: [
      { x: -HALF, y: -HALF },
      { x: HALF, y: -HALF },
      { x: HALF, y: HALF },
      { x: -HALF, y: HALF },
    ],
    centre: ({ column, row }) => ({ x: column * CELL + HALF, y: row * CELL + HALF }),
    isShaded: ({ column, row }) => (column + row) % 2 === 1,
  };
}

export function hexGrid(columns: number, rows: number): Grid {
  return {
    width: columns * CELL + (rows > 1 ? HALF : 0),
    height: (rows * 1.5 + 0.5) * HEX_RADIUS,
    spots: spotsOf(columns, rows),
    corners: [
      { x: 0, y: -HEX_RADIUS },
      { x: HALF, y: -HEX_RADIUS / 2 },
      { x: HALF, y: HEX_RADIUS / 2 },
      { x: 0, y: HEX_RADIUS },
      { x: -HALF, y: HEX_RADIUS / 2 },
      { x: -HALF, y: -HEX_RADIUS / 2 },
    ],
    centre: ({ column, row }) => ({ x: column * CELL + HALF * (1 + (row % 2)), y: (row * 1.5 + 1) * HEX_RADIUS }),
    isShaded: ({ column }) => column % 2 === 1,
  };
}

function spotsOf(columns: number, rows: number): Spot[] {
  return Array.from({ length: columns * rows }, (_, at) => ({ column: at % columns, row: Math.floor(at / columns) }));
}

export function tracePlace(brush: Brush, grid: Grid, spot: Site): void {
  const { x, y } = grid.centre(spot);
  brush.beginPath();
  for (const corner of grid.corners) brush.lineTo(x + corner.x, y + corner.y);
  brush.closePath();
}

export function paintRegion(brush: Brush, grid: Grid, spots: readonly Site[], style: Paint): void {
  if (spots.length === 0) return;
  traceRegion(brush, grid, spots);
  paint(brush, style);
}

/** A number that only this site has. */
export function keyOf(grid: Grid, site: Site): number {
  const { x, y } = grid.centre(site);
  return pack(x, y);
}

/** Traces the border of some places, leaving out every edge that two of them share. It can be filled too. */
function traceRegion(brush: Brush, grid: Grid, spots: readonly Site[]): void {
  const edges = borderOf(grid, spots);
  brush.beginPath();
  for (const [start, ends] of edges) {
    for (let to = ends.pop(); to !== undefined; to = ends.pop()) {
      brush.moveTo(...unpack(start));
      for (; to !== undefined && to !== start; to = edges.get(to)?.pop()) brush.lineTo(...unpack(to));
      brush.closePath();
    }
  }
}

/** From each corner of the border to the corners that follow it. Shared edges run both ways, and cancel out. */
function borderOf(grid: Grid, spots: readonly Site[]): Map<number, number[]> {
  const edges = new Map<number, number[]>();
  for (const place of new Set(spots.map((spot) => keyOf(grid, spot)))) {
    const [x, y] = unpack(place);
    const corners = grid.corners.map((corner) => pack(x + corner.x, y + corner.y));
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length] ?? from;
      const back = edges.get(to) ?? [];
      if (back.includes(from)) back.splice(back.indexOf(from), 1);
      else edges.set(from, [...(edges.get(from) ?? []), to]);
    });
  }
  return edges;
}

const STRIDE = 4096;

function pack(x: number, y: number): number {
  return y * STRIDE + x;
}

function unpack(corner: number): [x: number, y: number] {
  return [corner % STRIDE, Math.floor(corner / STRIDE)];
}
