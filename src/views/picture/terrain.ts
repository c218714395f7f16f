import type { Spot, Tile } from "../../engine/scene.ts";
import { around, type Brush, type Paint, paint } from "./canvas.ts";
import { type Grid, tracePlace, traceRegion } from "./grid.ts";
import { drawIcon, ICONS, type Icon, lookOf } from "./icons.ts";
import { COLOURS } from "./palette.ts";

const SLOW_TINT = "#8a55d848";
/** A line of at most one pixel, which is far cheaper to draw than a wider one. */
const HAIRLINE = 1;

export function drawFloor(brush: Brush, grid: Grid): void {
  traceRegion(brush, grid, grid.spots);
  paint(brush, { stroke: COLOURS.ink, width: 9 });
  paint(brush, { fill: COLOURS.floor });
  for (const spot of grid.spots) {
    tracePlace(brush, grid, spot);
    paint(brush, {
      fill: grid.isShaded(spot) ? COLOURS.floorShaded : undefined,
      stroke: COLOURS.grid,
      width: HAIRLINE,
    });
  }
}

/** Everything that colours a whole place, from the ground up. */
export function drawTerrain(brush: Brush, grid: Grid, tiles: readonly Tile[], reach: readonly Spot[]): void {
  const raised = tiles.filter((tile) => tile.raised);
  drawBlocks(brush, grid, raised, { fill: COLOURS.deck, stroke: COLOURS.cliff }, ICONS.planks);
  for (const tile of tiles) {
    const element = tile.elements?.[0];
    if (tile.seal === "slow") paintRegion(brush, grid, [tile], { fill: SLOW_TINT });
    else if (element && !tile.raised) paintRegion(brush, grid, [tile], { fill: lookOf(element).tint });
  }
  paintRegion(brush, grid, reach, { fill: COLOURS.reach });
  const walls = tiles.filter((tile) => tile.wall);
  drawBlocks(brush, grid, walls, { fill: COLOURS.stone, stroke: COLOURS.ink }, ICONS.bricks);
  const sealed = tiles.filter((tile) => tile.seal === "wall");
  drawBlocks(brush, grid, sealed, { fill: COLOURS.ice, stroke: COLOURS.iceEdge }, []);
  paintRegion(brush, grid, reach, { stroke: COLOURS.reachEdge, width: 6 });
}

export function paintRegion(brush: Brush, grid: Grid, spots: readonly Spot[], style: Paint): void {
  traceRegion(brush, grid, spots);
  paint(brush, style);
}

/** What stands above the floor shows its near face, and casts a shadow. */
function drawBlocks(brush: Brush, grid: Grid, spots: readonly Spot[], style: Paint, texture: Icon): void {
  around(brush, { x: 0, y: 15 }, 1, () => paintRegion(brush, grid, spots, { fill: COLOURS.shadow }));
  around(brush, { x: 0, y: 9 }, 1, () => paintRegion(brush, grid, spots, { fill: style.stroke }));
  paintRegion(brush, grid, spots, style);
  for (const spot of spots) {
    paintRegion(brush, grid, [spot], { stroke: COLOURS.shadow, width: HAIRLINE });
    around(brush, grid.centre(spot), 1, () => drawIcon(brush, texture));
  }
}
