// A draft's places, as both the server and the page read and write them.
import type { Dab } from "../engine/game/mapping.ts";
import type { Draft } from "./draft.ts";

type Drawn = Pick<Draft, "rows" | "legend">;
export type Places = readonly (readonly (readonly Dab[])[])[];

export function placesOf({ rows, legend }: Drawn): Places {
  return rows.map((row) => row.map((kind) => legend[kind] ?? []));
}

/** Places that are alike share an entry of the legend. */
export function drawnFrom(places: Places): Drawn {
  const keys = places.map((row) => row.map((dabs) => JSON.stringify(dabs)));
  const kinds = [...new Set(keys.flat())];
  return { rows: keys.map((row) => row.map((key) => kinds.indexOf(key))), legend: kinds.map((key) => JSON.parse(key)) };
}
