// What the window on a large map is to keep in view.
import type { Board, Site } from "../../../engine/game/scene.ts";
import { CELL, type Drawing } from "../../../views/picture/index.ts";
import type { Table } from "../../protocol.ts";
import { type Aiming, markedAims, selectedAim } from "../model/aiming.ts";
import type { Shot } from "../model/shots.ts";
import { siteOf, sitesIn, sitesOf } from "../model/sites.ts";
import type { Point } from "./geometry.ts";

/**
 * The points to keep in view, the most important first: the action, the columns' letters above it, and then every other
 * place.
 */
export function sightsOf(action: readonly Site[], board: Board, drawing: Drawing): Point[] {
  const points = action.map(drawing.centre);
  const letters = points.slice(0, 1).map(({ x }) => ({ x, y: CELL / 2 }));
  return [...points, ...(board.shape === "lines" ? [] : letters), ...sitesOf(board).map(drawing.centre)];
}

/**
 * The places of the action, the most important first: what is being played out or aimed at, whoever acts, their targets
 * and neighbours, the other pieces, and where the actor can go.
 */
export function actionOf(table: Table, board: Board, aiming: Aiming, shot: Shot | undefined): Site[] {
  const aims = shot ? [] : markedAims(table, aiming);
  const aimed = aims.length > 0 && aiming.means ? selectedAim(table, aiming) : undefined;
  const actor = table.pieces.find(({ name, active }) => (aims[0] ? name === aims[0].actor : active));
  const own = actor && siteOf(actor, board);
  const away = ({ column, row }: Site) => Math.hypot(column - (own?.column ?? 0), row - (own?.row ?? 0));
  const others = table.pieces.flatMap((piece) => (piece.down ? [] : (siteOf(piece, board) ?? [])));
  return [
    ...(shot?.step.traces.flatMap(sitesIn) ?? []),
    ...[aimed?.at, own].filter((site) => site !== undefined),
    ...aims.filter(({ verb }) => verb !== "move").map(({ at }) => at),
    ...sitesOf(board).filter((site) => own && site.team === own.team && away(site) < 2),
    ...others.sort((one, other) => away(one) - away(other)),
    ...aims.map(({ at }) => at),
  ];
}
