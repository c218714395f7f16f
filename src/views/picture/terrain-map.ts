import { columnName } from "../../board/place.ts";
import type { MapBoard, Spot } from "../../engine/scene.ts";
import type { Token } from "../tokens.ts";
import { around, type Brush, type Drawing } from "./canvas.ts";
import { drawCoordinate, drawFrame } from "./frame.ts";
import { type Grid, hexGrid, squareGrid } from "./grid.ts";
import { drawOccupants } from "./occupants.ts";
import { drawFloor, drawTerrain } from "./terrain.ts";

/** A map of squares or hexes in a frame that carries its coordinates. */
export function terrainMap(board: MapBoard, tokens: readonly Token[]): Drawing {
  const grid = (board.shape === "hexes" ? hexGrid : squareGrid)(board.columns, board.rows);
  // A larger map is shown smaller, so its coordinates grow to make up for it.
  const lettering = 26 + Math.round(1.4 * Math.max(board.columns, board.rows));
  const margin = 16 + Math.round(lettering * 1.2);
  const [width, height] = [grid.width + 2 * margin, grid.height + 2 * margin];
  const active = tokens.find((token) => token.active)?.at ?? undefined;
  return {
    width,
    height,
    paint(brush) {
      drawFrame(brush, width, height);
      around(brush, { x: margin, y: margin }, 1, () => {
        drawFloor(brush, grid);
        drawTerrain(brush, grid, board.tiles, reachFrom(active, board.reach));
        drawCoordinates(brush, board, grid, active, lettering, margin / 2);
        drawOccupants(brush, grid, tokens, board.tiles, board.reach);
      });
    },
  };
}

/** With the mover's own place in it, the area has no hole. */
function reachFrom(start: Spot | undefined, reach: readonly Spot[]): readonly Spot[] {
  if (!start || reach.length === 0) return reach;
  return [start, ...reach.filter(({ column, row }) => column !== start.column || row !== start.row)];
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
    const top = { x: grid.centre({ column, row: 0 }).x, y: -gap };
    const bottom = { x: grid.centre({ column, row: rows - 1 }).x, y: grid.height + gap };
    for (const at of [top, bottom]) drawCoordinate(brush, columnName(column), at, size, column === active?.column);
  }
  for (let row = 0; row < rows; row += 1) {
    const { y } = grid.centre({ column: 0, row });
    for (const x of [-gap, grid.width + gap]) drawCoordinate(brush, `${row + 1}`, { x, y }, size, row === active?.row);
  }
}
