import type { Context, Platform } from "./platform.ts";

export interface Brush {
  readonly context: Context;
  readonly platform: Platform;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Everything is measured in hundredths of a place's width. */
export const CELL = 100;
export const ORIGIN: Point = { x: 0, y: 0 };

/** A rectangle, by its top left corner. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

/** Draws something around the origin, within one place. */
export type Thing = (brush: Brush) => void;

/** All path data is written in the code, so this stays small. */
const paths = new Map<string, object>();

/** Sets a context to the drawing's measure, with the given point of the drawing in its top left corner. */
export function brushOf(context: Context, platform: Platform, pixelsPerUnit: number, corner: Point = ORIGIN): Brush {
  context.resetTransform();
  context.scale(pixelsPerUnit, pixelsPerUnit);
  context.translate(-corner.x, -corner.y);
  context.lineJoin = "round";
  context.lineCap = "round";
  return { context, platform };
}

/** With more on the left and above, and on the right and below. */
export function grown({ x, y, width, height }: Area, before: number, after: number): Area {
  return { x: x - before, y: y - before, width: before + width + after, height: before + height + after };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** Paints SVG path data, or else the path that was just traced. */
export function paint({ context, platform }: Brush, { fill, stroke, width = 4 }: Paint, data?: string): void {
  if (data && !paths.has(data)) paths.set(data, platform.path(data));
  const path = data && paths.get(data);
  if (fill) {
    context.fillStyle = fill;
    if (path) context.fill(path);
    else context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = width;
    if (path) context.stroke(path);
    else context.stroke();
  }
}

export function box(brush: Brush, x: number, y: number, width: number, height: number, radius: number): void {
  brush.context.beginPath();
  brush.context.roundRect(x, y, width, height, radius);
}

/** Draws with the origin moved to a point, at some scale. */
export function around(brush: Brush, { x, y }: Point, scale: number, draw: () => void): void {
  brush.context.save();
  brush.context.translate(x, y);
  brush.context.scale(scale, scale);
  draw();
  brush.context.restore();
}
