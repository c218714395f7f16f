import { LRUCache } from "lru-cache";
import type { Geometry } from "./geometry.ts";
import { allPlaces, isInside, PLACES, type Place, type Size, spotOf } from "./place.ts";

export const UNREACHABLE = 0xffff;

/** A line that has not been looked along yet is 0. */
const SIGHT = { clear: 1, cut: 2 };
const NOWHERE = -1;
/** Where the latest search entered each place from. Simulations search so often that one array serves them all. */
const enteredFrom = new Int16Array(PLACES);

/** A map's walls, with what follows from them worked out once. */
export class Layout {
  /** Every place that is not a wall. */
  readonly floor: readonly Place[];
  private readonly walls: ReadonlySet<Place>;
  private readonly exitsByPlace: (readonly Place[] | undefined)[] = new Array(PLACES);
  private readonly sightByPlace: (Uint8Array | undefined)[] = new Array(PLACES);
  private readonly stepsByGoal: (Uint16Array | undefined)[] = new Array(PLACES);

  constructor(
    readonly geometry: Geometry,
    readonly size: Size,
    walls: readonly Place[],
  ) {
    this.walls = new Set(walls);
    this.floor = allPlaces(size).filter((place) => !this.walls.has(place));
  }

  /** What lies beyond the map's edge counts as wall. */
  readonly isWall = (place: Place): boolean => {
    const { column, row } = spotOf(place);
    return this.walls.has(place) || !isInside(this.size, column, row);
  };

  exits(from: Place): readonly Place[] {
    this.exitsByPlace[from] ??= this.geometry.exits(this.size, from, this.isWall);
    return this.exitsByPlace[from];
  }

  inSight(from: Place, to: Place): boolean {
    if (this.walls.size === 0) return true;
    this.sightByPlace[from] ??= new Uint8Array(PLACES);
    const sight = this.sightByPlace[from];
    sight[to] ||= this.geometry.inSight(from, to, this.isWall) ? SIGHT.clear : SIGHT.cut;
    return sight[to] === SIGHT.clear;
  }

  /** Steps around the walls, with nobody in the way. */
  steps(from: Place, goal: Place): number {
    let steps = this.stepsByGoal[goal];
    if (!steps) {
      steps = new Uint16Array(PLACES).fill(UNREACHABLE);
      for (const place of this.reach(goal, PLACES, [])) {
        steps[place] = place === goal ? 0 : (steps[enteredFrom[place] ?? goal] ?? 0) + 1;
      }
      this.stepsByGoal[goal] = steps;
    }
    return steps[from] ?? UNREACHABLE;
  }

  /** The places within so many steps, nearest first, never through a barred one. It ends at `goal`, if given. */
  reach(start: Place, steps: number, barred: readonly Place[], goal: Place = NOWHERE): Place[] {
    enteredFrom.fill(NOWHERE);
    for (const place of barred) enteredFrom[place] = place;
    enteredFrom[start] = start;
    const reached = [start];
    for (let step = 0, done = 0; step < steps && done < reached.length; step += 1) {
      for (const edge = reached.length; done < edge; done += 1) {
        const from = reached[done] ?? start;
        for (const to of this.exits(from)) {
          if (enteredFrom[to] !== NOWHERE) continue;
          enteredFrom[to] = from;
          reached.push(to);
          if (to === goal) return reached;
        }
      }
    }
    return reached;
  }

  /** The places entered on the shortest such way to `goal`, without the start. Empty if there is none. */
  path(start: Place, goal: Place, steps: number, barred: readonly Place[]): Place[] {
    if (this.reach(start, steps, barred, goal).at(-1) !== goal) return [];
    const path: Place[] = [];
    for (let place = goal; place !== start; place = enteredFrom[place] ?? start) path.push(place);
    return path.reverse();
  }
}

const layouts = new LRUCache<string, Layout>({ max: 64 });
const layoutsByWalls = new WeakMap<readonly Place[], Layout>();

/** The layout of a map. `walls` must be that map's own list, and be replaced rather than changed. */
export function layoutOf(geometry: Geometry, size: Size, walls: readonly Place[]): Layout {
  const known = layoutsByWalls.get(walls);
  if (known) return known;
  const key = `${geometry.shape} ${size.columns} ${size.rows} ${walls}`;
  const layout = layouts.get(key) ?? new Layout(geometry, { columns: size.columns, rows: size.rows }, walls);
  layouts.set(key, layout);
  layoutsByWalls.set(walls, layout);
  return layout;
}
