import type { Board, Site, Trace } from "../../../engine/game/scene.ts";

import type { Piece } from "../../protocol.ts";

export function keyOf({ team = 0, column, row }: Site): string {
  return `${team} ${column} ${row}`;
}

export function isSame(one: Site | undefined, other: Site | undefined): boolean {
  return one !== undefined && other !== undefined && keyOf(one) === keyOf(other);
}

/** In battle lines, a piece stands in the formation of its side. */
export function siteOf({ at, side }: Piece, board: Board): Site | undefined {
  if (!at) return undefined;
  return board.shape === "lines" ? { ...at, team: side } : at;
}

/** Somebody who stands goes before those who have fallen there. */
export function pieceAt(site: Site | undefined, pieces: readonly Piece[], board: Board): Piece | undefined {
  const here = pieces.filter((piece) => isSame(siteOf(piece, board), site));
  return here.find(({ down }) => !down) ?? here[0];
}

export function sitesOf(board: Board): Site[] {
  const { columns, rows } = board;
  const spots = Array.from({ length: columns * rows }, (_, at) => ({
    column: at % columns,
    row: Math.floor(at / columns),
  }));
  if (board.shape !== "lines") return spots;
  return Array.from({ length: board.teams.length || 1 }, (_, team) => spots.map((spot) => ({ ...spot, team }))).flat();
}

/** Where something happens, the most important first. */
export function sitesIn(trace: Trace): readonly Site[] {
  if ("places" in trace) return trace.places;
  return "at" in trace ? [trace.at] : [trace.to, trace.from];
}
