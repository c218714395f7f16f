import type { Site, Spot, Tile } from "../../../engine/game/scene.ts";
import { turnBetween } from "../../../geometry/geometry.ts";
import { spotName } from "../../../geometry/place.ts";
import type { Token } from "../../tokens.ts";
import { around, type Brush, type Thing } from "../brush/canvas.ts";
import { type Grid, keyOf } from "../brush/grid.ts";
import { write } from "../brush/lettering.ts";
import { COLOURS } from "../brush/palette.ts";
import { featuresOf } from "./features.ts";
import { drawLife } from "./life.ts";
import { drawFallen, drawMarks, drawPiece } from "./pieces.ts";

/** A token that is on the board. */
export type Placed = Token & { readonly at: Site };

type Slot = readonly [x: number, y: number];

interface Pile {
  readonly spot: Site;
  /** The most important first. */
  readonly things: Thing[];
  under?: Token;
}

/** Around a token, clear of its face, its life, its number and its first badge. A place has no room for more. */
const RIM: readonly Slot[] = [
  [-43, 8],
  [43, 8],
  [0, -46],
];
const MOST_THINGS = 6;

/** Hexes interlock, so at their full size one token's marks would lie on its neighbours'. */
const FACING_SCALES = { piece: 0.97, marks: 0.88 };
const RIM_SCALE = 0.42;
/** For one thing in a place, for two, and so on. */
const SHARING_SCALES = [1, 0.68, 0.58, 0.52];

export function isPlaced(token: Token): token is Placed {
  return token.at !== null;
}

/** Whoever stands, and a fainted hero, whom somebody may yet help up. */
export function isInPlay({ down, dead, side }: Token): boolean {
  return !down || (side === 0 && !dead);
}

/** Tokens and all that lies about. Things that share a place shrink, so that none hides another. */
export function drawOccupants(
  brush: Brush,
  grid: Grid,
  tokens: readonly Placed[],
  tiles: readonly Tile[] = [],
  reach: readonly Spot[] = [],
): void {
  const piles = pilesOf(grid, tokens, tiles);
  for (const spot of reach) {
    if (piles.has(keyOf(grid, spot))) continue;
    const name = spotName(spot);
    write(brush, name, grid.centre(spot), { size: 40, colour: COLOURS.reachEdge, room: 80 });
  }
  for (const pile of piles.values()) if (!pile.under) drawPile(brush, grid, pile);
  const standing = tokens.filter(({ down }) => !down);
  // The active token's ring spills over its place, so it goes on top.
  standing.sort((one, other) => Number(one.active) - Number(other.active));
  for (const token of standing) atToken(brush, grid, token, "piece", () => drawPiece(brush, token));
  // What hangs over a token's edge comes after all tokens, so that no neighbour covers it.
  for (const token of standing) atToken(brush, grid, token, "marks", () => drawMarks(brush, token));
  for (const pile of piles.values()) if (pile.under) drawPile(brush, grid, pile);
}

/** They are drawn last of all, so that nothing covers one. */
export function drawLives(brush: Brush, grid: Grid, tokens: readonly Placed[]): void {
  for (const token of tokens)
    if (!token.down) atToken(brush, grid, token, "marks", () => drawLife(brush, token.health));
}

export function scaleOfMarks({ facing }: Token): number {
  return facing === undefined ? 1 : FACING_SCALES.marks;
}

function atToken(brush: Brush, grid: Grid, token: Placed, part: keyof typeof FACING_SCALES, draw: () => void): void {
  around(brush, grid.centre(token.at), token.facing === undefined ? 1 : FACING_SCALES[part], draw);
}

function pilesOf(grid: Grid, tokens: readonly Placed[], tiles: readonly Tile[]): Map<number, Pile> {
  const piles = new Map<number, Pile>();
  const pileAt = (spot: Site): Pile => {
    const place = keyOf(grid, spot);
    const pile = piles.get(place) ?? { spot, things: [] };
    piles.set(place, pile);
    return pile;
  };
  for (const token of tokens) {
    if (token.down) pileAt(token.at).things.push((brush) => drawFallen(brush, token));
    else pileAt(token.at).under = token;
  }
  for (const tile of tiles) {
    for (const thing of featuresOf(tile)) pileAt(tile).things.push(thing);
  }
  return piles;
}

function drawPile(brush: Brush, grid: Grid, { spot, things, under }: Pile): void {
  const centre = grid.centre(spot);
  const rim = RIM.filter((slot) => !isOnPointer(slot, under?.facing));
  const shown = things.slice(0, under ? rim.length : MOST_THINGS);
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
