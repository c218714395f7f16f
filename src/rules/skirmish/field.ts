import type { Geometry } from "../../board/geometry.ts";
import { hexes } from "../../board/hexes.ts";
import { type Layout, layoutOf } from "../../board/layout.ts";
import { lastPlace, type Place, parsePlace, placeName, type Size } from "../../board/place.ts";
import { squares } from "../../board/squares.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Theme } from "../../engine/scene.ts";
import type { Side } from "./state.ts";

/** The ground that a fight is on. It is replaced whole when the GM changes it. */
export interface Field extends Size {
  readonly shape: Geometry["shape"];
  readonly theme?: Theme;
  readonly walls: readonly Place[];
  readonly raised: readonly Place[];
  readonly ladders: readonly Place[];
  readonly elements: readonly { readonly element: string; readonly at: Place }[];
  /** Where the map wants each side to stand. */
  readonly starts: Readonly<Record<Side, readonly Place[]>>;
}

const GEOMETRIES = { squares, hexes };

export function bareField(shape: Field["shape"], { columns, rows }: Size): Field {
  return {
    shape,
    columns,
    rows,
    walls: [],
    raised: [],
    ladders: [],
    elements: [],
    starts: { heroes: [], enemies: [] },
  };
}

export function layout(field: Field): Layout {
  return layoutOf(GEOMETRIES[field.shape], field, field.walls);
}

export function distance(field: Field, from: Place, to: Place): number {
  return GEOMETRIES[field.shape].distance(from, to);
}

export function elementsAt(field: Field, place: Place): string[] {
  return field.elements.filter(({ at }) => at === place).map(({ element }) => element);
}

export function readPlace(field: Field, typed: string): Place | Refusal {
  return parsePlace(typed, field) ?? refuse("no-such-place", { typed, last: placeName(lastPlace(field)) });
}

/** A place where somebody could stand. */
export function readFloor(field: Field, typed: string): Place | Refusal {
  const place = readPlace(field, typed);
  if (place instanceof Refusal || !field.walls.includes(place)) return place;
  return refuse("place-is-wall", { place: placeName(place) });
}
