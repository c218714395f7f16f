import { columnName } from "../../board/place.ts";
import type { LinesBoard } from "../../engine/scene.ts";
import type { Token } from "../tokens.ts";
import { BANNER_HEIGHT, drawBanner } from "./banner.ts";
import { around, type Brush, type Drawing } from "./canvas.ts";
import { drawCoordinate, drawFrame } from "./frame.ts";
import { type Grid, squareGrid } from "./grid.ts";
import { drawIcon, ICONS } from "./icons.ts";
import { drawOccupants } from "./occupants.ts";
import { drawFloor, paintRegion } from "./terrain.ts";

/** Three abreast would be too small on a phone. */
const ABREAST = 2;
const GAP = 22;
const LETTERING = 36;
/** For the coordinates, left of a formation and below it. */
const MARGIN = 50;
/** For the spearheads between a banner and its front line. */
const FRONT = 38;
const FRONT_TINT = "#d9822b38";
const OUT_TINT = "#8f877bd0";

/** Each team's formation under its banner, with the front at the top. */
export function battleLines(board: LinesBoard, tokens: readonly Token[]): Drawing {
  const grid = squareGrid(board.columns, board.rows);
  // Before anyone has joined, one bare formation shows the places that there are to choose from.
  const teams = board.teams.length > 0 ? board.teams : [undefined];
  const top = FRONT + (board.teams.length > 0 ? BANNER_HEIGHT : 0);
  const step = { x: MARGIN + grid.width + GAP, y: top + grid.height + MARGIN + GAP };
  const width = GAP + step.x * Math.min(ABREAST, teams.length);
  const height = GAP / 2 + step.y * Math.ceil(teams.length / ABREAST);
  return {
    width,
    height,
    paint(brush) {
      drawFrame(brush, width, height);
      teams.forEach((team, side) => {
        const isLoneInRow = teams.length > ABREAST && side === teams.length - 1 && side % ABREAST === 0;
        const x = GAP + step.x * (isLoneInRow ? 0.5 : side % ABREAST);
        const y = GAP + step.y * Math.floor(side / ABREAST);
        const members = tokens.filter((token) => token.side === side);
        if (team) around(brush, { x, y }, 1, () => drawBanner(brush, team, side, MARGIN + grid.width));
        around(brush, { x: x + MARGIN, y: y + top }, 1, () => drawFormation(brush, grid, members, team?.out ?? false));
      });
    },
  };
}

function drawFormation(brush: Brush, grid: Grid, members: readonly Token[], isOut: boolean): void {
  const active = members.find((token) => token.active)?.at;
  const front = grid.spots.filter(({ row }) => row === 0);
  drawFloor(brush, grid);
  paintRegion(brush, grid, front, { fill: FRONT_TINT });
  for (const spot of front) {
    const { x } = grid.centre(spot);
    const below = { x, y: grid.height + MARGIN / 2 + 4 };
    drawCoordinate(brush, columnName(spot.column), below, LETTERING, spot.column === active?.column);
    if (!isOut) around(brush, { x, y: -FRONT / 2 }, 1, () => drawIcon(brush, ICONS.spearhead));
  }
  for (const spot of grid.spots.filter(({ column }) => column === 0)) {
    const beside = { x: -MARGIN / 2 - 4, y: grid.centre(spot).y };
    drawCoordinate(brush, `${spot.row + 1}`, beside, LETTERING, spot.row === active?.row);
  }
  drawOccupants(brush, grid, members);
  if (!isOut) return;
  paintRegion(brush, grid, grid.spots, { fill: OUT_TINT });
  around(brush, { x: grid.width / 2, y: grid.height / 2 }, 2.6, () => drawIcon(brush, ICONS.cross));
}
