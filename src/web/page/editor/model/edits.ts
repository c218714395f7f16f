// What can be done to a draft. Each gives a new one.

import type { Draft, Enemy, TerrainBrush, Toolset } from "../../../../editor/draft.ts";
import { drawnFrom, type Places, placesOf } from "../../../../editor/places.ts";
import type { Dab, Values } from "../../../../engine/game/mapping.ts";
import type { Spot } from "../../../../engine/game/scene.ts";
import { spotName } from "../../../../geometry/place.ts";

interface Rectangle {
  readonly from: Spot;
  readonly to: Spot;
}

/** The brush that rooms are walled with. */
const WALL = "wall";

export function brushOf({ brushes }: Toolset, { brush }: Dab): TerrainBrush | undefined {
  return brushes.find((each) => each.brush === brush);
}

export function dabsAt({ rows, legend }: Draft, { column, row }: Spot): readonly Dab[] {
  return legend[rows[row]?.[column] ?? -1] ?? [];
}

export function isSolid(toolset: Toolset, dabs: readonly Dab[]): boolean {
  return dabs.some((dab) => brushOf(toolset, dab)?.isSolid);
}

export function isDoor(toolset: Toolset, dabs: readonly Dab[]): boolean {
  return dabs.some((dab) => brushOf(toolset, dab)?.tile.thing?.endsWith("door"));
}

/** How many places lie between a spot and a rectangle. It is 0 inside, and 1 in the ring around it. */
export function gapTo({ from, to }: Rectangle, spot: Spot): number {
  const along = (axis: keyof Spot) =>
    Math.max(Math.min(from[axis], to[axis]) - spot[axis], spot[axis] - Math.max(from[axis], to[axis]), 0);
  return Math.max(along("column"), along("row"));
}

/** Whoever is left with no ground to stand on goes. */
function withPlaces(draft: Draft, toolset: Toolset, places: Places): Draft {
  const floor = places.flatMap((all, row) =>
    all.flatMap((dabs, column) => (isSolid(toolset, dabs) ? [] : spotName({ column, row }))),
  );
  return { ...draft, ...drawnFrom(places), enemies: draft.enemies.filter(({ at }) => floor.includes(at)) };
}

export function repainted(
  draft: Draft,
  toolset: Toolset,
  paint: (dabs: readonly Dab[], spot: Spot) => readonly Dab[],
): Draft {
  const places = placesOf(draft).map((all, row) => all.map((dabs, column) => paint(dabs, { column, row })));
  return withPlaces(draft, toolset, places);
}

/** Without a brush, it leaves bare floor. A place that has the brush already keeps what it holds. */
export function painted(draft: Draft, toolset: Toolset, area: Rectangle, brush: TerrainBrush | undefined): Draft {
  return repainted(draft, toolset, (dabs, spot) => {
    if (gapTo(area, spot) > 0 || dabs.some((dab) => dab.brush === brush?.brush)) return dabs;
    if (!brush) return [];
    const goesWith = (other: TerrainBrush | undefined) =>
      !brush.isSolid && !other?.isSolid && other?.layer !== brush.layer;
    return [...dabs.filter((dab) => goesWith(brushOf(toolset, dab))), dabOf(brush)];
  });
}

/** The walls go around the area, and leave the doors that are there. */
export function withRoom(draft: Draft, toolset: Toolset, area: Rectangle): Draft {
  return repainted(draft, toolset, (dabs, spot) => {
    const gap = gapTo(area, spot);
    if (gap === 0) return isWall(dabs) ? [] : dabs;
    return gap === 1 && !isDoor(toolset, dabs) ? wallOf(toolset) : dabs;
  });
}

/** A new place is a wall where the map's old edge was one, and otherwise floor. */
export function resized(draft: Draft, toolset: Toolset, { columns, rows }: { columns: number; rows: number }): Draft {
  const old = placesOf(draft);
  const places = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const line = old[row] ?? old.at(-1) ?? [];
      return old[row]?.[column] ?? (isWall(line[column] ?? line.at(-1) ?? []) ? wallOf(toolset) : []);
    }),
  );
  return withPlaces(draft, toolset, places);
}

export function withEnemy(draft: Draft, at: string, changed: (enemy: Enemy) => Enemy | []): Draft {
  return { ...draft, enemies: draft.enemies.flatMap((enemy) => (enemy.at === at ? changed(enemy) : enemy)) };
}

export function valueAt(values: Values, path: readonly string[]): unknown {
  return path.reduce((inner: unknown, step) => Object(inner)[step], values);
}

/** A value of `undefined` takes its field away. */
export function withValue(values: Values, [field = "", ...rest]: readonly string[], value: unknown): Values {
  const inner = rest.length > 0 ? withValue(Object(values[field]), rest, value) : value;
  return Object.fromEntries(Object.entries({ ...values, [field]: inner }).filter(([, each]) => each !== undefined));
}

function isWall(dabs: readonly Dab[]): boolean {
  return dabs.some(({ brush }) => brush === WALL);
}

function wallOf({ brushes }: Toolset): Dab[] {
  return brushes.filter(({ brush }) => brush === WALL).map(dabOf);
}

function dabOf({ brush, ground }: TerrainBrush): Dab {
  return { brush, ground };
}
