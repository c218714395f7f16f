import type { Geometry } from "./geometry.ts";
import { columnOf, isInside, type Place, placeAt, rowOf } from "./place.ts";

/** Straight steps come first, so that of two equal paths the straighter is found. */
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** Eight directions. Neither a step nor a line passes between two walls that touch at a corner. */
export const squares: Geometry = {
  shape: "squares",

  distance: (from, to) => Math.max(Math.abs(columnOf(from) - columnOf(to)), Math.abs(rowOf(from) - rowOf(to))),

  exits(size, from, isWall) {
    const [column, row] = [columnOf(from), rowOf(from)];
    return STEPS.flatMap(([right, down]): Place[] => {
      if (!isInside(size, column + right, row + down)) return [];
      const to = placeAt(column + right, row + down);
      const squeezes = isWall(placeAt(column + right, row)) && isWall(placeAt(column, row + down));
      return isWall(to) || squeezes ? [] : [to];
    });
  },

  inSight(from, to, isWall) {
    const across = Math.abs(columnOf(to) - columnOf(from));
    const along = Math.abs(rowOf(to) - rowOf(from));
    const right = Math.sign(columnOf(to) - columnOf(from));
    const down = Math.sign(rowOf(to) - rowOf(from));
    const at = (x: number, y: number) => placeAt(columnOf(from) + x * right, rowOf(from) + y * down);
    for (let x = 0, y = 0; x < across || y < along; ) {
      // Below zero the line meets the square's side first, above zero its top or bottom, at zero its corner.
      const edge = (1 + 2 * x) * along - (1 + 2 * y) * across;
      if (edge === 0 && isWall(at(x + 1, y)) && isWall(at(x, y + 1))) return false;
      if (edge <= 0) x += 1;
      if (edge >= 0) y += 1;
      if (at(x, y) !== to && isWall(at(x, y))) return false;
    }
    return true;
  },

  centre: (place) => ({ x: columnOf(place), y: rowOf(place) }),
};
