import { turnBetween } from "../../board/geometry.ts";
import { type Place, placeAt, placeName } from "../../board/place.ts";
import type { Spot, Tile } from "../../engine/scene.ts";
import type { Token } from "../tokens.ts";
import { around, type Brush, CELL, write } from "./canvas.ts";
import type { Grid } from "./grid.ts";
import { drawIcon, ICONS, type Icon, lookOf } from "./icons.ts";
import { COLOURS } from "./palette.ts";
import { drawCoins, drawPiece } from "./pieces.ts";

type Thing = (brush: Brush) => void;
type Slot = readonly [x: number, y: number];

interface Pile {
  readonly spot: Spot;
  /** The most important first. */
  readonly things: Thing[];
  under?: Token;
}

/** Around a token, clear of its label and life. There is no room for more things than this in a place. */
const RIM: readonly Slot[] = [
  [-34, -35],
  [34, -35],
  [-39, 26],
  [39, 26],
  [0, -45],
  [-46, -4],
];

/** Beyond this a place is so small on a phone that a token needs all of it. */
const WIDE_MAP = 17 * CELL;
const RIM_SCALE = 0.46;
/** For one thing in a place, for two, and so on. */
const SHARING_SCALES = [1, 0.68, 0.58, 0.52];

/** Tokens and all that lies about. Things that share a place shrink, so that none hides another. */
export function drawOccupants(
  brush: Brush,
  grid: Grid,
  tokens: readonly Token[],
  tiles: readonly Tile[] = [],
  reach: readonly Spot[] = [],
): void {
  const piles = pilesOf(tokens, tiles);
  for (const spot of reach) {
    const place = placeAt(spot.column, spot.row);
    if (piles.has(place)) continue;
    write(brush, placeName(place), grid.centre(spot), { size: 34, colour: COLOURS.reachEdge });
  }
  for (const pile of piles.values()) if (!pile.under) drawPile(brush, grid, pile);
  const scale = grid.width > WIDE_MAP ? 1.18 : 1;
  // The active token's ring spills over its place, so it goes on top.
  for (const token of tokens.toSorted((one, other) => Number(one.active) - Number(other.active))) {
    if (token.at && !token.down) around(brush, grid.centre(token.at), scale, () => drawPiece(brush, token));
  }
  for (const pile of piles.values()) if (pile.under) drawPile(brush, grid, pile);
}

function pilesOf(tokens: readonly Token[], tiles: readonly Tile[]): Map<Place, Pile> {
  const piles = new Map<Place, Pile>();
  const pileAt = (spot: Spot): Pile => {
    const place = placeAt(spot.column, spot.row);
    const pile = piles.get(place) ?? { spot, things: [] };
    piles.set(place, pile);
    return pile;
  };
  for (const tile of tiles) {
    const { coins } = tile;
    if (coins) pileAt(tile).things.push((brush) => drawCoins(brush, coins));
    for (const icon of iconsOf(tile)) pileAt(tile).things.push((brush) => drawIcon(brush, icon));
  }
  for (const token of tokens) {
    if (token.at && token.down) pileAt(token.at).things.push((brush) => drawPiece(brush, token));
    else if (token.at) pileAt(token.at).under = token;
  }
  return piles;
}

function iconsOf({ seal, ladder, elements = [] }: Tile): Set<Icon> {
  const icons = new Set<Icon>();
  if (seal) icons.add(seal === "wall" ? ICONS.barrier : ICONS.slow);
  if (ladder) icons.add(ICONS.ladder);
  for (const element of elements) icons.add(lookOf(element).icon);
  return icons;
}

function drawPile(brush: Brush, grid: Grid, { spot, things, under }: Pile): void {
  const centre = grid.centre(spot);
  const rim = RIM.filter((slot) => !isOnPointer(slot, under?.facing));
  const shown = things.slice(0, rim.length);
  const scale = under ? RIM_SCALE : (SHARING_SCALES[shown.length - 1] ?? RIM_SCALE);
  shown.forEach((thing, index) => {
    const [x, y] = (under ? rim[index] : undefined) ?? slotAmong(shown.length, index);
    around(brush, { x: centre.x + x, y: centre.y + y }, scale, () => thing(brush));
  });
}

function isOnPointer([x, y]: Slot, facing: number | undefined): boolean {
  return facing !== undefined && turnBetween(facing, (Math.atan2(y, x) * 180) / Math.PI) < 30;
}

/** Evenly around the centre, from the top left. */
function slotAmong(count: number, index: number): Slot {
  const radius = count === 1 ? 0 : 22 + count;
  const angle = Math.PI * (1.2 + (2 * index) / count);
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}
