import type { Place, Size } from "./place.ts";

export type IsWall = (place: Place) => boolean;

/** What differs between a map of squares and one of hexes. */
export interface Geometry {
  readonly shape: "squares" | "hexes";
  /** Steps, ignoring obstacles. */
  distance(from: Place, to: Place): number;
  /** The neighbouring places that can be stepped to. */
  exits(size: Size, from: Place, isWall: IsWall): Place[];
  /** Whether no wall cuts the line between the two centres. It is the same both ways. */
  inSight(from: Place, to: Place, isWall: IsWall): boolean;
  /** The centre as drawn, where neighbours in a row are 1 apart and y grows downwards. */
  centre(place: Place): { x: number; y: number };
}

/** Degrees clockwise from east, from 0 to below 360. */
export function bearing(geometry: Geometry, from: Place, to: Place): number {
  const [a, b] = [geometry.centre(from), geometry.centre(to)];
  return ((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI + 360) % 360;
}

/** The angle between two bearings, from 0 to 180. */
export function turnBetween(first: number, second: number): number {
  const turn = Math.abs(first - second) % 360;
  return Math.min(turn, 360 - turn);
}

/** As the crow flies. */
export function span(geometry: Geometry, from: Place, to: Place): number {
  const [a, b] = [geometry.centre(from), geometry.centre(to)];
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}
