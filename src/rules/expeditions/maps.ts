// A map of its own for each fight: it is laid out by chance, and kept only if a flood fill reaches all of it.

import type { Dice } from "../../engine/dice/dice.ts";
import type { Purse } from "../../engine/game/rulings.ts";
import { allPlaces, columnOf, PLACES, type Place, placeAt, placeName, rowOf, type Size } from "../../geometry/place.ts";
import type { MapEntry } from "../skirmish/content/maps.ts";
import { bareField, type Field, layout } from "../skirmish/model/field.ts";
import type { Legend } from "../skirmish/model/ground.ts";
import { between, shuffled } from "./decks.ts";
import type { Task, Venue } from "./pieces.ts";

/** What a game's maps are like. */
export interface Land {
  readonly shape: Field["shape"];
  /** Each side gets a source of each. */
  readonly elements: readonly string[];
}

export interface Wishes extends Pick<Venue, "name" | "theme" | "layout"> {
  readonly goal?: Task["goal"];
  readonly chest: Partial<Purse>;
  readonly hasTrap?: boolean;
}

/** The symbols of a map's rows. Open ground has none. */
export type Sketch = Map<Place, string>;

const MOST_TRIES = 20;
/** Nobody should have to wade through lava. */
const BLOCKING = "#~_%";
const ELEMENT_SYMBOLS = "abcd";

/** `flag` is the place to be reached, if that is the goal. */
export function layOut(dice: Dice, { shape, elements }: Land, wishes: Wishes): { map: MapEntry; flag: string } {
  const { name, theme, goal, chest, hasTrap } = wishes;
  // A step costs a whole turn in quest, so only a race gets a long map.
  const columns = between(dice, 8, 9) + (shape === "hexes" ? 1 : 0) + (goal === "reach" ? 3 : goal === "hold" ? 1 : 0);
  const size = { columns, rows: between(dice, 6, 7) };
  const flag = placeAt(columns - 1, between(dice, 0, size.rows - 1));
  const starts = startsOn(dice, size, goal);
  if (goal === "reach") starts.set(flag, ".");

  let sketch = starts;
  for (let tries = 0; tries < MOST_TRIES && sketch === starts; tries += 1) {
    const tried = new Map([...obstaclesOn(dice, size, wishes), ...starts]);
    if (isConnected(shape, size, tried)) sketch = tried;
  }

  const scatter = (symbols: string, from: number, to: number) => {
    const free = allPlaces(size).filter((at) => !sketch.has(at) && columnOf(at) >= from && columnOf(at) <= to);
    for (const [index, at] of shuffled(dice, free).slice(0, symbols.length).entries())
      sketch.set(at, symbols.charAt(index));
  };
  const sources = Object.keys(legendOf(elements)).join("");
  const heroesFrom = goal === "hold" ? Math.floor(columns / 2) - 2 : 0;
  scatter(sources, heroesFrom, heroesFrom + 3);
  scatter(sources, columns - 4, columns - 1);
  scatter(hasTrap ? "$!" : "$", 2, columns - 3);

  return {
    map: { name, theme, rows: rowsOf(size, sketch), legend: { ...legendOf(elements), $: { chest } } },
    flag: placeName(flag),
  };
}

export function rowsOf({ columns, rows }: Size, sketch: Sketch): string[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => sketch.get(placeAt(column, row)) ?? ".").join(""),
  );
}

/** A symbol for each element. */
export function legendOf(elements: Land["elements"]): Legend {
  return Object.fromEntries(elements.map((element, index) => [ELEMENT_SYMBOLS.charAt(index), { elements: [element] }]));
}

/** Those who hold out stand in the middle. In a race the enemies stand between the heroes and the flag. */
function startsOn(dice: Dice, { columns, rows }: Size, goal: Wishes["goal"]): Sketch {
  const block = (symbol: string, front: number, back: number): [Place, string][] => {
    const middle = between(dice, 1, rows - 2);
    return [front, back].flatMap((column) =>
      [middle - 1, middle, middle + 1].map((row): [Place, string] => [placeAt(column, row), symbol]),
    );
  };
  if (goal !== "hold") {
    const front = columns - (goal === "reach" ? 4 : 2);
    return new Map([...block("H", 1, 0), ...block("E", front, front + 1)]);
  }
  // Starts are taken row by row, so even two enemies come from both sides.
  const sides = [0, 2, rows - 1].flatMap((row) => [placeAt(0, row), placeAt(columns - 1, row)]);
  const centre = Math.floor(columns / 2);
  return new Map([...block("H", centre, centre - 1), ...sides.map((at): [Place, string] => [at, "E"])]);
}

function obstaclesOn(dice: Dice, size: Size, { layout: kind, goal }: Wishes): Sketch {
  const places = shuffled(dice, allPlaces(size));
  const all = (some: readonly Place[], symbol: string) => some.map((at): [Place, string] => [at, symbol]);
  const rocks = (count: number) => all(places.slice(-count), "#");
  if (kind === "scattered") return new Map(rocks(between(dice, 7, 10)));
  if (kind === "pillars") {
    const [across, down] = [between(dice, 0, 2), between(dice, 0, 1)];
    return new Map(
      all(
        places.filter((at) => columnOf(at) % 3 === across && rowOf(at) % 2 === down),
        "#",
      ),
    );
  }
  if (kind === "pools") {
    const isNear = (at: Place, corner: Place) =>
      [columnOf(at) - columnOf(corner), rowOf(at) - rowOf(corner)].every((by) => by === 0 || by === 1);
    const water = places.filter((at) => places.slice(0, 3).some((corner) => isNear(at, corner)));
    return new Map([...rocks(2), ...all(water, "~")]);
  }
  // A barrier from top to bottom, with a wide way across and a narrow one.
  const column = goal === "hold" ? size.columns - 3 : between(dice, 3, size.columns - (goal === "reach" ? 6 : 4));
  const wide = between(dice, 1, size.rows - 3);
  const narrow = wide * 2 < size.rows - 2 ? size.rows - 1 : 0;
  const barrier = places.filter((at) => columnOf(at) === column && ![wide, wide + 1, narrow].includes(rowOf(at)));
  if (kind === "stream" || kind === "chasm")
    return new Map([...rocks(4), ...all(barrier, kind === "stream" ? "~" : "_")]);
  return new Map([...rocks(4), ...all(barrier, "#"), [placeAt(column, narrow), "+"]]);
}

export function isConnected(shape: Land["shape"], size: Size, sketch: Sketch): boolean {
  const walls = [...sketch].flatMap(([at, symbol]) => (BLOCKING.includes(symbol) ? at : []));
  const ground = layout({ ...bareField(shape, size), walls });
  return ground.reach(ground.floor[0] ?? 0, PLACES, []).length === ground.floor.length;
}
