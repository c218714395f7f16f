import type { Geometry, IsWall } from "./geometry.ts";
import { columnOf, isInside, type Place, placeAt, rowOf } from "./place.ts";

/** In axial coordinates: `q` runs east, and the row south-east. */
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [-1, 1],
  [1, -1],
  [0, -1],
] as const;

const NUDGE = 1e-6;

function qOf(place: Place): number {
  return columnOf(place) - (rowOf(place) >> 1);
}

function distance(from: Place, to: Place): number {
  const q = qOf(to) - qOf(from);
  const row = rowOf(to) - rowOf(from);
  return Math.max(Math.abs(q), Math.abs(row), Math.abs(q + row));
}

/** The hex that holds a point. Beyond the left edge there is none. */
function hexAt(q: number, row: number): Place | undefined {
  let [wholeQ, wholeRow] = [Math.round(q), Math.round(row)];
  const wholeSum = Math.round(q + row);
  const [offQ, offRow, offSum] = [Math.abs(wholeQ - q), Math.abs(wholeRow - row), Math.abs(wholeSum - q - row)];
  if (offQ > offRow && offQ > offSum) wholeQ = wholeSum - wholeRow;
  else if (offRow > offSum) wholeRow = wholeSum - wholeQ;
  const column = wholeQ + (wholeRow >> 1);
  return column < 0 ? undefined : placeAt(column, wholeRow);
}

function isClear(from: Place, to: Place, isWall: IsWall, nudge: number): boolean {
  const steps = distance(from, to);
  for (let step = 1; step < steps; step += 1) {
    const q = qOf(from) + ((qOf(to) - qOf(from)) * step) / steps;
    const row = rowOf(from) + ((rowOf(to) - rowOf(from)) * step) / steps;
    const hex = hexAt(q + nudge, row + 2 * nudge);
    if (hex === undefined || isWall(hex)) return false;
  }
  return true;
}

/** Pointy-topped, with rows 2, 4, 6… half a hex to the right. */
export const hexes: Geometry = {
  shape: "hexes",
  distance,

  exits: (size, from, isWall) =>
    STEPS.flatMap(([east, south]): Place[] => {
      const row = rowOf(from) + south;
      const column = qOf(from) + east + (row >> 1);
      return isInside(size, column, row) && !isWall(placeAt(column, row)) ? [placeAt(column, row)] : [];
    }),

  // A line that runs along the edge between two hexes is clear if it is clear on either side.
  inSight: (from, to, isWall) => isClear(from, to, isWall, NUDGE) || isClear(from, to, isWall, -NUDGE),

  centre: (place) => ({ x: columnOf(place) + (rowOf(place) % 2) / 2, y: (rowOf(place) * Math.sqrt(3)) / 2 }),
};
