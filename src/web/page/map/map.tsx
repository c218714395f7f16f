import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Site, Trace } from "../../../engine/game/scene.ts";
import { type Drawing, drawingOf } from "../../../views/picture/index.ts";
import type { BoardMap, Table } from "../../protocol.ts";
import { plannedAim } from "../model/aiming.ts";
import type { Shot } from "../model/shots.ts";
import { siteOf } from "../model/sites.ts";
import { prefersStillness, showsGmScreen, state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { IconButton } from "../parts/buttons.tsx";
import { actionOf, sightsOf } from "./camera.ts";
import { middleOf, scalesOf } from "./geometry.ts";
import { useSize } from "./measuring.ts";
import { Effects, Plan } from "./overlays.tsx";
import { Places } from "./places.tsx";
import { Pointers } from "./pointers.tsx";
import { MapWindow } from "./window.tsx";

/** A map that is only a little too large is not worth zooming, since the window cuts off no more than its frame. */
const WORTH_ZOOMING = 0.91;

interface Props {
  readonly table: Table;
  readonly map: BoardMap;
  /** It is only looked at, as in a lobby. */
  readonly isPicture?: boolean;
  /** What lies over the places. */
  readonly Overlay?: FunctionComponent<{ drawing: Drawing }>;
  /** Is called for a tap on a place, which then selects nothing by itself. */
  onPlace?(site: Site): void;
}

/** The map in a window that scrolls, and follows the action. Seen whole, a large one is too small to tap. */
export function MapView({ table, map, isPicture = false, Overlay, onPlace }: Props): VNode {
  const { board } = map;
  const [shot, aiming] = [state.shot.value, state.aiming.value];
  const aim = shot ? undefined : plannedAim(table, aiming);
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const [wantsWhole, setWantsWhole] = useState(false);
  // The places that can be reached are marked on their buttons instead.
  const drawing = useMemo(() => drawingOf(board.shape === "lines" ? board : { ...board, reach: [] }), [board]);
  const pieces = useMemo(() => ({ tokens: table.pieces, traces: shot ? tracesOf(shot) : [] }), [table, shot]);
  const { whole, play } = scalesOf(board, drawing, room);
  const canZoom = !isPicture && whole < play * WORTH_ZOOMING;
  const isWhole = isPicture || (canZoom && wantsWhole);
  const scale = isWhole ? whole : play;

  const sights = sightsOf(actionOf(table, board, aiming, shot), board, drawing);
  const middle = middleOf(sights, { width: room.width / scale, height: room.height / scale });
  // A GM works all over the map, so their window moves only when somebody acts or the turn goes on.
  const turn = table.pieces.find(({ active }) => active);
  const cause = showsGmScreen.value
    ? [turn?.name, shot, aiming.means, drawing.width]
    : [middle?.x, middle?.y, table, 0];
  useLayoutEffect(() => {
    if (!middle) return;
    const [left, top] = [middle.x * scale - room.width / 2, middle.y * scale - room.height / 2];
    frame.current?.scrollTo({ left, top, behavior: prefersStillness() ? "instant" : "smooth" });
  }, [...cause, scale, room]);

  const standing = table.pieces.flatMap((piece) => {
    const site = siteOf(piece, board);
    if (!site || piece.down) return [];
    const { x, y } = drawing.centre(site);
    return { piece, at: { x: x * scale, y: y * scale } };
  });

  return (
    <>
      <div class="map">
        <MapWindow frame={frame} board={board} drawing={drawing} scale={scale} pieces={pieces} shot={shot}>
          {!isWhole && <Places table={table} map={map} drawing={drawing} onPlace={onPlace} />}
          {!isWhole && Overlay && <Overlay drawing={drawing} />}
          {aim && <Plan aim={aim} pieces={table.pieces} board={board} drawing={drawing} />}
          {shot && <Effects shot={shot} drawing={drawing} />}
          {isPicture && <div class="cover" role="img" aria-label={map.alt} />}
          {isWhole && !isPicture && (
            <button type="button" class="cover" aria-label={word("zoom-in")} onClick={() => setWantsWhole(false)} />
          )}
        </MapWindow>
        {canZoom && !isWhole && <Pointers pieces={standing} frame={frame} room={room} />}
      </div>
      {canZoom && (
        <div class="lens">
          <IconButton icon="🔍" label={word("whole-map")} isPressed={isWhole} onClick={() => setWantsWhole(!isWhole)} />
        </div>
      )}
    </>
  );
}

/** What the painter marks: where a blow is going, and then what it has done. */
function tracesOf(shot: Shot): readonly Trace[] {
  if (shot.kind === "walk") return [];
  const shown = shot.kind === "outcome" ? ["area", "life", "khumaar"] : ["area", "blow", "help"];
  return shot.step.traces.filter(({ kind }) => shown.includes(kind));
}
