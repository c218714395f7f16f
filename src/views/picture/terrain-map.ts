import { columnName } from "../../board/place.ts";
import type { MapBoard, Spot, Trace } from "../../engine/scene.ts";
import { around, type Brush, type Drawing } from "./canvas.ts";
import { tintFeatures } from "./features.ts";
import { drawCoordinate, drawFrame } from "./frame.ts";
import { type Grid, hexGrid, paintRegion, squareGrid } from "./grid.ts";
import { drawGround, isGround } from "./ground.ts";
import { write } from "./lettering.ts";
import { drawOccupants, type Placed } from "./occupants.ts";
import { COLOURS } from "./palette.ts";
import { drawEmoji } from "./sprites.ts";
import { SCENERY } from "./themes.ts";
import { drawTracesAbove, drawTracesBelow } from "./traces.ts";

/** On the right and below. A phone has no room for coordinates on all four sides. */
const BORDER = 20;

/** A map of squares or hexes in a frame that carries its coordinates. */
export function terrainMap(board: MapBoard, tokens: readonly Placed[], traces: readonly Trace[]): Drawing {
  const { shape, columns, rows, tiles, reach, theme = "meadow" } = board;
  const grid = (shape === "hexes" ? hexGrid : squareGrid)(columns, rows);
  // A larger map is shown smaller, so its coordinates grow to make up for it.
  const lettering = 26 + Math.round(1.7 * Math.max(columns, rows));
  const margin = 16 + Math.round(lettering * 1.2);
  const [width, height] = [margin + grid.width + BORDER, margin + grid.height + BORDER];
  const corner = { x: margin, y: margin };
  const active = tokens.find((token) => token.active)?.at;
  const solids = tiles.filter(isGround);
  const relief = solids.map(({ column, row, wall, raised, thing }) => [column, row, wall, raised, thing]);
  return {
    width,
    height,
    ground: {
      key: [shape, columns, rows, theme, relief].join(),
      paint(brush) {
        drawFrame(brush, width, height, SCENERY[theme].frame);
        around(brush, corner, 1, () => drawGround(brush, grid, SCENERY[theme], solids));
      },
    },
    paint(brush) {
      around(brush, corner, 1, () => {
        tintFeatures(brush, grid, tiles);
        // With the mover's own place in it, the area has no hole.
        const area = active && reach.length > 0 ? [active, ...reach] : reach;
        paintRegion(brush, grid, area, { fill: COLOURS.reach, stroke: COLOURS.reachEdge, width: 5 });
        drawCoordinates(brush, board, grid, active, lettering, margin / 2);
        drawTracesBelow(brush, grid, traces);
        drawOccupants(brush, grid, tokens, tiles, reach);
        drawTracesAbove(brush, grid, traces, tokens);
      });
      if (board.countdown !== undefined) drawCountdown(brush, board.countdown, margin);
    },
  };
}

/** In the frame's corner, where no coordinate is. */
function drawCountdown(brush: Brush, rounds: number, margin: number): void {
  drawEmoji(brush, "⏳", { x: margin * 0.32, y: margin * 0.52 }, margin * 0.7);
  write(
    brush,
    String(rounds),
    { x: margin * 0.82, y: margin * 0.52 },
    { size: margin * 0.75, colour: COLOURS.gold, room: margin * 0.7 },
  );
}

function drawCoordinates(
  brush: Brush,
  { columns, rows }: MapBoard,
  grid: Grid,
  active: Spot | undefined,
  size: number,
  gap: number,
): void {
  for (let column = 0; column < columns; column += 1) {
    const above = { x: grid.centre({ column, row: 0 }).x, y: -gap };
    drawCoordinate(brush, columnName(column), above, size, column === active?.column);
  }
  for (let row = 0; row < rows; row += 1) {
    drawCoordinate(brush, `${row + 1}`, { x: -gap, y: grid.centre({ column: 0, row }).y }, size, row === active?.row);
  }
}
