import { createRequire } from "node:module";
import { GlobalFonts, type Path2D, type SKRSContext2D } from "@napi-rs/canvas";

export type Brush = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Everything is measured in hundredths of a place's width. Only `png.ts` knows about pixels. */
export const CELL = 100;
export const ORIGIN: Point = { x: 0, y: 0 };

export interface Drawing {
  readonly width: number;
  readonly height: number;
  paint(brush: Brush): void;
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

interface Lettering {
  readonly size: number;
  readonly colour: string;
  /** Wider text is squeezed to this. */
  readonly room?: number;
  readonly align?: "left" | "center" | "right";
}

const FONT = "Khumaar";
/** The height of the font's capitals and digits, as a share of its size. */
const CAPITALS = 0.73;

/** A slim container has no fonts of its own. One face does for everything. */
export function registerFont(): void {
  const file = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf");
  if (!GlobalFonts.registerFromPath(file, FONT)) throw new Error(`The font ${file} could not be read.`);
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

/** The point is halfway up the capitals. */
export function write(brush: Brush, text: string, { x, y }: Point, { size, colour, room, align }: Lettering): void {
  brush.font = `${size}px ${FONT}`;
  brush.textAlign = align ?? "center";
  brush.fillStyle = colour;
  brush.fillText(text, x, y + (size * CAPITALS) / 2, room);
}

export function widthOf(brush: Brush, text: string, size: number): number {
  brush.font = `${size}px ${FONT}`;
  return brush.measureText(text).width;
}
