import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bearing, type Geometry, turnBetween } from "../../src/geometry/geometry.ts";
import { hexes } from "../../src/geometry/hexes.ts";
import { Layout, UNREACHABLE } from "../../src/geometry/layout.ts";
import { allPlaces, type Place, parsePlace, placeName } from "../../src/geometry/place.ts";
import { squares } from "../../src/geometry/squares.ts";

const SIZE = { columns: 8, rows: 7 };
const PLACES = allPlaces(SIZE);
const someWalls = fc.subarray(PLACES, { maxLength: 20 });
const SEEDED = { seed: 1, numRuns: 25 };

function at(name: string): Place {
  const place = parsePlace(name, SIZE);
  if (place === undefined) throw new Error(`${name} is not on the map`);
  return place;
}

function walled(geometry: Geometry, walls = ""): Layout {
  return new Layout(geometry, SIZE, { walls: walls.split(" ").filter(Boolean).map(at) });
}

function pairsOf(places: readonly Place[]): [Place, Place][] {
  return places.flatMap((from) => places.map((to): [Place, Place] => [from, to]));
}

describe.each([squares, hexes])("on $shape", (geometry) => {
  it("sight and steps are the same both ways, whatever the walls", () => {
    const property = fc.property(someWalls, (walls) => {
      const map = new Layout(geometry, SIZE, { walls });
      const lopsided = ([a, b]: [Place, Place]) =>
        map.inSight(a, b) !== map.inSight(b, a) || map.steps(a, b) !== map.steps(b, a);
      expect(pairsOf(map.floor).filter(lopsided)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  it("whatever is in sight can be walked to in as many steps as it is away, or a few more", () => {
    const property = fc.property(someWalls, (walls) => {
      const map = new Layout(geometry, SIZE, { walls });
      const seen = pairsOf(map.floor).filter(([a, b]) => map.inSight(a, b));
      expect(seen.filter(([a, b]) => map.steps(a, b) > 2 * geometry.distance(a, b))).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  it("with no walls, distance is the number of steps, and the map's edge cuts no line", () => {
    const map = walled(geometry);
    const wrong = ([a, b]: [Place, Place]) =>
      map.steps(a, b) !== geometry.distance(a, b) || !geometry.inSight(a, b, map.isWall);
    expect(pairsOf(PLACES).filter(wrong)).toEqual([]);
  });

  it("paths are the shortest, step by step, and keep out of barred places", () => {
    const property = fc.property(someWalls, (others) => {
      const barred = others.filter((place) => place !== at("D4"));
      const map = walled(geometry);
      for (const goal of PLACES) {
        const path = map.path(at("D4"), goal, 3, barred);
        expect(path.length).toBeLessThanOrEqual(3);
        expect(path.filter((place) => barred.includes(place))).toEqual([]);
        expect(path.filter((to, step) => !map.exits(path[step - 1] ?? at("D4")).includes(to))).toEqual([]);
        const steps = new Layout(geometry, SIZE, { walls: barred }).steps(at("D4"), goal);
        if (!barred.includes(goal) && steps > 0 && steps <= 3) expect(path.length).toBeGreaterThan(0);
        if (path.length > 0) expect(path.length).toBeLessThanOrEqual(steps);
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe("squares", () => {
  it.each([
    ["A1", "E1", "C1", false],
    ["A1", "E1", "B2 C2 D2", true],
    ["A1", "C3", "B2", false],
    ["A1", "C3", "B1", true],
    ["A1", "C3", "B1 C2", true],
    ["A1", "C3", "B1 A2", false],
    ["A1", "C2", "B1", false],
    ["A1", "C2", "B2", false],
    ["A1", "D2", "C1", true],
    ["A1", "D2", "C1 B2", false],
  ])("from %s to %s with walls on %s, sight is %s", (from, to, walls, clear) => {
    expect(walled(squares, walls).inSight(at(from), at(to))).toBe(clear);
  });

  it("a diagonal of walls is tight", () => {
    expect(walled(squares, "C1 B2 A3").steps(at("A1"), at("D4"))).toBe(UNREACHABLE);
    expect(walled(squares, "C1 A3").steps(at("A1"), at("D4"))).toBe(3);
  });
});

describe("hexes", () => {
  it.each([
    ["C3", "B2 B3 B4 C2 C4 D3"],
    ["C2", "B2 C1 C3 D1 D2 D3"],
    ["A1", "A2 B1"],
    ["H2", "G2 H1 H3"],
  ])("the neighbours of %s are %s, as even rows sit to the right", (from, neighbours) => {
    expect(walled(hexes).exits(at(from)).map(placeName).sort().join(" ")).toBe(neighbours);
  });

  it.each([
    ["A1", "D1", 3],
    ["A1", "B2", 2],
    ["B1", "A2", 1],
    ["A1", "C5", 4],
    ["A1", "D5", 5],
    ["A1", "A7", 6],
  ])("from %s to %s is %i", (from, to, steps) => {
    expect(hexes.distance(at(from), at(to))).toBe(steps);
  });

  it("a line along an edge is cut only by walls on both its sides", () => {
    const sees = (walls: string) => walled(hexes, walls).inSight(at("C1"), at("C3"));
    expect(["B2", "C2", "B2 C2"].map(sees)).toEqual([true, true, false]);
  });

  it("neighbours lie 60° apart, clockwise from east", () => {
    const bearings = ["D3", "C4", "B4", "B3", "B2", "C2"].map((to) => Math.round(bearing(hexes, at("C3"), at(to))));
    expect(bearings).toEqual([0, 60, 120, 180, 240, 300]);
    expect(turnBetween(300, 60)).toBe(120);
  });
});
