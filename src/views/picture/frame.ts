import { around, type Brush, box, ORIGIN, type Point, paint } from "./canvas.ts";
import { write } from "./lettering.ts";
import { COLOURS } from "./palette.ts";

/** The pale edge parts the frame from Discord's dark theme. */
export function drawFrame(brush: Brush, width: number, height: number, colour: string): void {
  box(brush, 3, 3, width - 6, height - 6, 22);
  paint(brush, { fill: colour, stroke: COLOURS.frameEdge, width: 6 });
}

/** A column's letter or a row's number. Those of the active combatant are lit, to lead the eye there. */
export function drawCoordinate(brush: Brush, text: string, at: Point, size: number, lit: boolean): void {
  around(brush, at, size / 40, () => {
    if (lit) {
      box(brush, -24, -22, 48, 44, 12);
      paint(brush, { fill: COLOURS.gold });
    }
    write(brush, text, ORIGIN, { size: 40, colour: lit ? COLOURS.ink : COLOURS.lettering, room: 44 });
  });
}
