import { describe, expect, it } from "vitest";
import { layoutOf } from "../../src/geometry/layout.ts";
import { allPlaces, PLACES, parsePlace, placeAt, placeName, placesBetween } from "../../src/geometry/place.ts";
import { squares } from "../../src/geometry/squares.ts";

const SIZE = { columns: 12, rows: 10 };

describe("places", () => {
  it("have names that read back, on the largest map too", () => {
    const largest = { columns: 26, rows: 26 };
    const places = allPlaces(largest);
    expect(new Set(places).size).toBe(26 * 26);
    expect(Math.max(...places)).toBeLessThan(PLACES);
    expect(places.map((place) => parsePlace(placeName(place), largest))).toEqual(places);
  });

  it.each(["C10", "c10", " c 10 ", "Č10"])("read “%s” as column 2 and row 9", (typed) => {
    expect(parsePlace(typed, SIZE)).toBe(placeAt(2, 9));
  });

  it.each(["M1", "A11", "A0", "1A", "AA1", "A", "A-1", ""])("do not include “%s”", (typed) => {
    expect(parsePlace(typed, SIZE)).toBeUndefined();
  });

  it("make a rectangle from any two corners", () => {
    expect(placesBetween(placeAt(2, 0), placeAt(1, 1)).map(placeName)).toEqual(["B1", "C1", "B2", "C2"]);
  });
});

describe("layouts", () => {
  it("are shared by equal maps, and by no others", () => {
    const layout = layoutOf(squares, SIZE, { walls: [1, 2] });
    expect(layoutOf(squares, SIZE, { walls: [1, 2] })).toBe(layout);
    expect(layoutOf(squares, SIZE, { walls: [12] })).not.toBe(layout);
    expect(layoutOf(squares, SIZE, { walls: [], gaps: [1, 2] })).not.toBe(layout);
    expect(layoutOf(squares, { columns: 10, rows: 12 }, { walls: [1, 2] })).not.toBe(layout);
  });
});
