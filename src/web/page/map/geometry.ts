// How large the map is shown, which part of it, and where its places lie. A drawing's place is 100 units wide.
import type { Board, Site } from "../../../engine/game/scene.ts";
import { CELL, type Drawing } from "../../../views/picture/index.ts";
import { isSame, sitesOf } from "../model/sites.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place's size in pixels. A fingertip needs the least, and above the most a small map only looks coarse. */
const PLACE = { least: 44.5, most: 132 };
/** Rows of hexes interlock, so each has less height to itself than it is wide. */
const HEX_ROW = 87;

export function placeHeightOf({ shape }: Board): number {
  return shape === "hexes" ? HEX_ROW : CELL;
}

/** The pixels per unit at which the `whole` map fits, and at which it is large enough to `play` on. */
export function scalesOf(board: Board, drawing: Size, room: Size): { whole: number; play: number } {
  const whole = Math.min(room.width / drawing.width, room.height / drawing.height, PLACE.most / CELL);
  return { whole, play: Math.max(whole, PLACE.least / placeHeightOf(board)) };
}

/** The middle of a view that holds the first point, and as many of the next as fit. */
export function middleOf(points: readonly Point[], view: Size): Point | undefined {
  const [first] = points;
  if (!first) return undefined;
  let [left, right, top, bottom] = [first.x, first.x, first.y, first.y];
  for (const { x, y } of points) {
    const isTooWide = Math.max(right, x) - Math.min(left, x) + CELL > view.width;
    const isTooHigh = Math.max(bottom, y) - Math.min(top, y) + CELL > view.height;
    if (isTooWide || isTooHigh) continue;
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** In pixels, from the window's edge to the middle of a pointer. */
const POINTER_INSET = 20;

/** Where to point from, and which way, to something beyond the window. */
export function pointerTo({ x, y }: Point, { width, height }: Size): (Point & { angle: number }) | undefined {
  if (x >= 0 && x <= width && y >= 0 && y <= height) return undefined;
  const inset = (at: number, length: number) => Math.max(POINTER_INSET, Math.min(length - POINTER_INSET, at));
  const from = { x: inset(x, width), y: inset(y, height) };
  return { ...from, angle: Math.atan2(y - from.y, x - from.x) };
}

/** The places in rows from the top of the screen. In battle lines, that differs from how the rows are numbered. */
export function rowsOf(board: Board, drawing: Drawing): Site[][] {
  const rows = new Map<number, Site[]>();
  for (const site of sitesOf(board)) {
    const { y } = drawing.centre(site);
    rows.set(y, [...(rows.get(y) ?? []), site]);
  }
  return [...rows].sort(([one], [other]) => one - other).map(([, row]) => row);
}

const KEYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: Number.NEGATIVE_INFINITY, y: 0 },
  End: { x: Number.POSITIVE_INFINITY, y: 0 },
};

/** Where a key leads, if it is one that moves the focus. It stops at the edges. */
export function siteAfterKey(rows: readonly (readonly Site[])[], from: Site, key: string): Site | undefined {
  const by = KEYS[key];
  if (!by) return undefined;
  const y = rows.findIndex((row) => row.some((site) => isSame(site, from)));
  const x = rows[y]?.findIndex((site) => isSame(site, from)) ?? 0;
  return nearest(nearest(rows, y + by.y) ?? [], x + by.x);
}

function nearest<T>(list: readonly T[], index: number): T | undefined {
  return list[Math.max(0, Math.min(list.length - 1, index))];
}

/** The style that puts an element's middle on a place. */
export function styleAt(drawing: Drawing, site: Site): Record<string, number> {
  const { x, y } = drawing.centre(site);
  return { "--x": x, "--y": y };
}
