// Tables for the tests of the page's pure parts, with only what each test is about.
import type { Aim, Piece, Step, Table } from "../../src/web/protocol.ts";

export const at = (name: string) => ({ column: name.charCodeAt(0) - 65, row: Number(name.slice(1)) - 1 });

export const said = (text: string) => [{ spans: [{ text }] }];

export const SQUARES = { shape: "squares", columns: 8, rows: 6, tiles: [], reach: [] } as const;

export function piece(name: string, place: string, life = 3): Piece {
  return { name, at: at(place), side: 0, down: life === 0, health: { life, most: 3, share: life / 3 } } as Piece;
}

export function table(parts: Partial<Table>): Table {
  const map = { board: SQUARES, alt: "", places: [] };
  return { phase: "fight", heading: "", text: [], pieces: [], controls: [], aims: [], map, ...parts } as Table;
}

export function step(text: string, parts: Partial<Step> = {}): Step {
  return { text: said(text), dice: [], traces: [], ...parts };
}

export function aim(verb: string, means: string, place: string): Aim {
  return { id: `${means} ${place}`, label: `${means} ${place}`, actor: "Mia", verb, means, at: at(place) };
}
