import { LRUCache } from "lru-cache";
import type { Geometry } from "./geometry.ts";
import { allPlaces, PLACES, type Place, type Size } from "./place.ts";

export const UNREACHABLE = 0xffff;

/** What is known of a line of sight. It is 0 until it has been worked out. */
const SIGHT = { clear: 1, cut: 2 };
const NOWHERE = -1;
/** Where the latest search entered each place from. Simulations search so often that one array serves them all. */
const enteredFrom = new Int16Array(PLACES);

/** Walls stop steps and sight, screens only sight, and gaps only steps. Hazards stop neither, but every search goes round them. */
interface Obstacles {
  readonly walls: readonly Place[];
  readonly screens?: readonly Place[];
  readonly gaps?: readonly Place[];
  readonly hazards?: readonly Place[];
}

/** A map's obstacles, with what follows from them worked out once. */
export class Layout {
  /** Every place that can be stood on. */
  readonly floor: readonly Place[];
  /** For each place, 1 if it is on the map and lets steps through, or sight. */
  private readonly passable = new Uint8Array(PLACES);
  private readonly transparent = new Uint8Array(PLACES);
  private readonly isOpen: boolean;
  readonly hazards: readonly Place[];
  private readonly exitsByPlace: (readonly Place[] | undefined)[] = new Array(PLACES);
  private readonly safeExitsByPlace: (readonly Place[] | undefined)[] = new Array(PLACES);
  private readonly sightByPlace: (Uint8Array | undefined)[] = new Array(PLACES);
  private readonly stepsByGoal: (Uint16Array | undefined)[] = new Array(PLACES);

  constructor(
    readonly geometry: Geometry,
    readonly size: Size,
    { walls, screens = [], gaps = [], hazards = [] }: Obstacles,
  ) {
    const places = allPlaces(size);
    for (const place of places) this.passable[place] = this.transparent[place] = 1;
    for (const place of [...walls, ...gaps]) this.passable[place] = 0;
    for (const place of [...walls, ...screens]) this.transparent[place] = 0;
    this.hazards = hazards;
    this.isOpen = walls.length + screens.length === 0;
    this.floor = places.filter((place) => !this.isWall(place));
  }

  /** Whether a place stops steps. What lies beyond the map's edge counts as wall. */
  readonly isWall = (place: Place): boolean => this.passable[place] !== 1;

  readonly stopsSight = (place: Place): boolean => this.transparent[place] !== 1;

  exits(from: Place): readonly Place[] {
    return this.exitsByPlace[from] ?? this.findExits(from);
  }

  private findExits(from: Place): readonly Place[] {
    const exits = this.geometry.exits(this.size, from, this.isWall);
    this.exitsByPlace[from] = exits;
    return exits;
  }

  safeExits(from: Place): readonly Place[] {
    this.safeExitsByPlace[from] ??= this.exits(from).filter((to) => !this.hazards.includes(to));
    return this.safeExitsByPlace[from];
  }

  inSight(from: Place, to: Place): boolean {
    if (this.isOpen) return true;
    return (this.sightByPlace[from]?.[to] || this.look(from, to)) === SIGHT.clear;
  }

  private look(from: Place, to: Place): number {
    const seen = this.geometry.inSight(from, to, this.stopsSight) ? SIGHT.clear : SIGHT.cut;
    this.sightByPlace[from] ??= new Uint8Array(PLACES);
    this.sightByPlace[from][to] = seen;
    return seen;
  }

  /** Steps around the walls, with nobody in the way. */
  steps(from: Place, goal: Place): number {
    let steps = this.stepsByGoal[goal];
    if (!steps) {
      steps = new Uint16Array(PLACES).fill(UNREACHABLE);
      for (const place of this.reach(goal, PLACES, [])) {
        steps[place] = place === goal ? 0 : (steps[enteredFrom[place] ?? goal] ?? 0) + 1;
      }
      stepOutOf(this.hazards, steps, (hazard) => this.safeExits(hazard));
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
        for (const to of this.safeExits(from)) {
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

/** Searches never enter a hazard, but somebody who stands in one can walk out. This fills in their steps. */
export function stepOutOf(
  hazards: readonly Place[],
  steps: Uint16Array,
  exitsOf: (from: Place) => readonly Place[],
): void {
  for (const hazard of hazards) {
    steps[hazard] = Math.min(
      steps[hazard] ?? UNREACHABLE,
      ...exitsOf(hazard).map((to) => (steps[to] ?? UNREACHABLE) + 1),
    );
  }
}

const layouts = new LRUCache<string, Layout>({ max: 64 });

/** Fights on the same map share what has been worked out about it. */
export function layoutOf(geometry: Geometry, { columns, rows }: Size, obstacles: Obstacles): Layout {
  const { walls, screens = [], gaps = [], hazards = [] } = obstacles;
  const key = `${geometry.shape} ${columns} ${rows} ${walls} ${screens} ${gaps} ${hazards}`;
  const layout = layouts.get(key) ?? new Layout(geometry, { columns, rows }, obstacles);
  layouts.set(key, layout);
  return layout;
}
