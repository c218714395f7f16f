import type { Brush, Point } from "./canvas.ts";

interface Lettering {
  readonly size: number;
  readonly colour: string;
  /** Wider text is squeezed to this. */
  readonly room?: number;
  readonly align?: "left" | "center" | "right";
}

/** The height of a font's capitals and digits, as a share of its size. */
const CAPITALS = 0.73;

/** The point is halfway up the capitals. */
export function write(brush: Brush, text: string, { x, y }: Point, { size, colour, room, align }: Lettering): void {
  brush.context.font = `bold ${size}px ${brush.platform.font}`;
  brush.context.textAlign = align ?? "center";
  brush.context.fillStyle = colour;
  brush.context.fillText(text, x, y + (size * CAPITALS) / 2, room);
}

export function widthOf(brush: Brush, text: string, size: number): number {
  brush.context.font = `bold ${size}px ${brush.platform.font}`;
  return brush.context.measureText(text).width;
}
