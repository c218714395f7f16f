// What a GM's tap on the map means.

import { effect, signal } from "@preact/signals";
import type { Site } from "../../../engine/game/scene.ts";
import { spotName } from "../../../geometry/place.ts";
import type { Handle, Piece, Table } from "../../protocol.ts";
import { afterPlace } from "../model/aiming.ts";
import { aimAt } from "../model/picking.ts";
import { tapOnMap } from "../model/session.ts";
import { pieceAt } from "../model/sites.ts";
import { shownTable, state } from "../model/state.ts";

/** A ruling on a piece that waits for the next tap on the map. */
export interface Pointing {
  readonly kind: "place" | "face";
  readonly piece: Piece;
}

export const pointing = signal<Pointing | undefined>();

// It lasts as long as the selection that it began with.
effect(() => {
  if (!state.aiming.value.at) pointing.value = undefined;
});

export function handleOf({ gm }: Table, piece: Piece | undefined): Handle | undefined {
  return gm?.pieces.find(({ name }) => name === piece?.name);
}

export function point({ gm }: Table, { kind, piece }: Pointing, site: Site): void {
  const id = gm?.[kind];
  if (!id) return;
  state.aiming.value = {};
  tapOnMap(id, { who: piece.name, [kind === "place" ? "at" : "facing"]: spotName(site) });
}

/** A tap on an enemy who could act now gives them the turn, unless a spell is being aimed at them. */
export function tapPlace(site: Site): void {
  const table = shownTable.value;
  if (!table?.map) return;
  const aiming = afterPlace(table, state.aiming.value, site);
  const pick = aiming.means ? undefined : handleOf(table, pieceAt(site, table.pieces, table.map.board))?.pick;
  if (pointing.value) point(table, pointing.value, site);
  else if (pick) tapOnMap(pick);
  else aimAt(table, aiming);
}
