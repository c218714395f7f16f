import { LRUCache } from "lru-cache";
import type { Geometry } from "./geometry.ts";
import { allPlaces, isInside, PLACES, type Place, type Size, spotOf } from "./place.ts";

export const UNREACHABLE = 0xffff;

/** A line that has not been looked along yet is 0. */
const SIGHT = { clear: 1, cut: 2 };
const NOWHERE = -1;
/** Where the latest search entered each place from. Simulations search so often that one array serves them all. */
const enteredFrom = new Int16Array(PLACES);

/** Walls stop steps and sight, screens only sight, and gaps only steps. */
export interface Obstacles {
  readonly walls: readonly Place[];
  readonly screens?: readonly Place[];
  readonly gaps?: readonly Place[];
}

/** A map's obstacles, with what follows from them worked out once. */
export class Layout {
  /** Every place that can be stood on. */
  readonly floor: readonly Place[];
  private readonly impassable: ReadonlySet<Place>;
  private readonly opaque: ReadonlySet<Place>;
  private readonly exitsByPlace: (readonly Place[] | undefined)[] = new Array(PLACES);
  private readonly sightByPlace: (Uint8Array | undefined)[] = new Array(PLACES);
  private readonly stepsByGoal: (Uint16Array | undefined)[] = new Array(PLACES);

  constructor(
    readonly geometry: Geometry,
    readonly size: Size,
    { walls, screens = [], gaps = [] }: Obstacles,
  ) {
    this.impassable = new Set([...walls, ...gaps]);
    this.opaque = new Set([...walls, ...screens]);
    this.floor = allPlaces(size).filter((place) => !this.impassable.has(place));
  }

  /** Whether a place stops steps. What lies beyond the map's edge counts as wall. */
  readonly isWall = (place: Place): boolean => {
    return this.impassable.has(place) || this.isOutside(place);
  };

  readonly stopsSight = (place: Place): boolean => this.opaque.has(place) || this.isOutside(place);

  private isOutside(place: Place): boolean {
    const { column, row } = spotOf(place);
    return !isInside(this.size, column, row);
  }

  exits(from: Place): readonly Place[] {
    this.exitsByPlace[from] ??= this.geometry.exits(this.size, from, this.isWall);
    return this.exitsByPlace[from];
  }

  inSight(from: Place, to: Place): boolean {
    if (this.opaque.size === 0) return true;
    this.sightByPlace[from] ??= new Uint8Array(PLACES);
    const sight = this.sightByPlace[from];
    sight[to] ||= this.geometry.inSight(from, to, this.stopsSight) ? SIGHT.clear : SIGHT.cut;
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

/** Fights on the same map share what has been worked out about it. */
export function layoutOf(geometry: Geometry, { columns, rows }: Size, obstacles: Obstacles): Layout {
  const { walls, screens = [], gaps = [] } = obstacles;
  const key = `${geometry.shape} ${columns} ${rows} ${walls} ${screens} ${gaps}`;
  const layout = layouts.get(key) ?? new Layout(geometry, { columns, rows }, obstacles);
  layouts.set(key, layout);
  return layout;
}
