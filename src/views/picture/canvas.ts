import type { Canvas, Path2D, SKRSContext2D } from "@napi-rs/canvas";

export type Brush = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Everything is measured in hundredths of a place's width. */
export const CELL = 100;
export const ORIGIN: Point = { x: 0, y: 0 };

export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** What stays the same from turn to turn. Grounds with equal keys must look alike, since only the first is painted. */
  readonly ground: { readonly key: string; paint(brush: Brush): void };
  paint(brush: Brush): void;
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

/** Draws something around the origin, within one place. */
export type Thing = (brush: Brush) => void;

export function brushOf(canvas: Canvas, pixelsPerUnit: number): Brush {
  const brush = canvas.getContext("2d");
  brush.scale(pixelsPerUnit, pixelsPerUnit);
  brush.lineJoin = "round";
  brush.lineCap = "round";
  return brush;
}

/** Paints a given path, or else the one that was just traced. */
export function paint(brush: Brush, { fill, stroke, width = 4 }: Paint, path?: Path2D): void {
  if (fill) {
    brush.fillStyle = fill;
    if (path) brush.fill(path);
    else brush.fill();
  }
  if (stroke) {
    brush.strokeStyle = stroke;
    brush.lineWidth = width;
    if (path) brush.stroke(path);
    else brush.stroke();
  }
}

export function box(brush: Brush, x: number, y: number, width: number, height: number, radius: number): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
}

/** Draws with the origin moved to a point, at some scale. */
export function around(brush: Brush, { x, y }: Point, scale: number, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  draw();
  brush.restore();
}
