import type { VNode } from "preact";
import type { Site } from "../../../engine/game/scene.ts";
import { spotName } from "../../../geometry/place.ts";
import type { Drawing } from "../../../views/picture/index.ts";
import type { Aim, BoardMap, Table } from "../../protocol.ts";
import { afterPlace, markedAims, selectedAim } from "../model/aiming.ts";
import { aimAt } from "../model/picking.ts";
import { isSame, keyOf, pieceAt, siteOf } from "../model/sites.ts";
import { state } from "../model/state.ts";
import { type PlaceButton, PlaceGrid } from "./grid.tsx";

interface Props {
  readonly table: Table;
  readonly map: BoardMap;
  readonly drawing: Drawing;
  onPlace?(site: Site): void;
}

/** The places of a fight's map, each with what it holds and what the viewer can do there. */
export function Places({ table, map, drawing, onPlace }: Props): VNode {
  const { board } = map;

  const isPlaying = state.shot.value !== undefined;
  const aiming = isPlaying ? {} : state.aiming.value;
  const selected = selectedAim(table, aiming);
  const marked = isPlaying ? [] : markedAims(table, aiming);
  // Of several aims at one place, the selected or else the first is shown.
  const aims = new Map([...marked.toReversed(), ...(selected ? [selected] : [])].map((aim) => [keyOf(aim.at), aim]));
  const holdings = new Map(map.places.map(({ at, holds }) => [keyOf(at), holds]));
  const lava = board.shape === "lines" ? [] : board.tiles.filter(({ thing }) => thing === "lava");
  const isRisky = ({ provokes = [], path = [] }: Aim) =>
    provokes.length > 0 || lava.some((tile) => path.some((spot) => isSame(spot, tile)));
  const active = table.pieces.find((piece) => piece.active);
  const select = onPlace ?? ((site: Site) => aimAt(table, afterPlace(table, aiming, site)));

  const buttonAt = (site: Site): PlaceButton => {
    const piece = pieceAt(site, table.pieces, board);
    const aim = aims.get(keyOf(site));
    const team = board.shape === "lines" ? board.teams[site.team ?? 0]?.name : undefined;
    const offered = aim && (aim.label === spotName(site) ? aim.means : aim.label);
    const risk = aim && isRisky(aim) ? aim.note : undefined;
    return {
      "data-holds": holdings.has(keyOf(site)),
      "data-piece": piece?.name,
      "data-mark": aim && markOf(aim, piece?.down === false, isRisky(aim)),
      "aria-label": [spotName(site), holdings.get(keyOf(site)), team, offered, risk].filter(Boolean).join(", "),
      "aria-pressed": isSame(site, aiming.at) || undefined,
      onClick: () => isPlaying || select(site),
      children: aim?.percent !== undefined && <span class="chance" data-percent={aim.percent} />,
    };
  };

  const entries = [aiming.at, active && siteOf(active, board)];
  return <PlaceGrid board={board} drawing={drawing} label={map.alt} entries={entries} buttonAt={buttonAt} />;
}

function markOf({ verb }: Aim, isTaken: boolean, isRisky: boolean): string | undefined {
  // Going up to somebody is always on offer, and a ring would make a target of everybody.
  if (isTaken && verb === "move") return undefined;
  if (isTaken) return verb === "attack" ? "foe" : "target";
  if (verb !== "move") return "spot";
  return isRisky ? "risk" : "step";
}
