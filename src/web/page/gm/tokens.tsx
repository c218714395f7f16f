import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Site } from "../../../engine/game/scene.ts";
import type { Drawing } from "../../../views/picture/index.ts";
import type { Piece } from "../../protocol.ts";
import { type Point, styleAt } from "../map/geometry.ts";

import { isSame, keyOf, sitesOf } from "../model/sites.ts";
import { shownTable, state } from "../model/state.ts";
import { Face } from "../parts/party.tsx";
import { handleOf, point } from "./pointing.ts";

/** In pixels. A finger that has moved less has only tapped. */
const LEAST_DRAG = 12;
/** Within `width` pixels of the window's edge, a dragged token scrolls the map by `step` pixels a frame. */
const EDGE = { width: 28, step: 7 };

interface Drag {
  readonly piece: Piece;
  /** In the drawing's units. */
  readonly at: Point;
  readonly over: Site | undefined;
}

/**
 * Rings those who have yet to act. A token follows the pointer that drags it, and is placed where that lets go.
 * Letting go beside the map does nothing.
 */
export function Tokens({ drawing }: { drawing: Drawing }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<Drag>();
  useEffect(() => {
    const sheet = element.current?.parentElement;
    if (!sheet) return;
    const begin = (event: PointerEvent) => follow(event, sheet, drawing.width, setDrag);
    sheet.addEventListener("pointerdown", begin);
    return () => sheet.removeEventListener("pointerdown", begin);
  }, [drawing.width]);
  const table = state.shot.value ? undefined : shownTable.value;
  const waiting = table?.pieces.flatMap((piece) => (handleOf(table, piece)?.pick && piece.at) || []) ?? [];
  return (
    <div class="overlay" aria-hidden="true" ref={element}>
      {waiting.map((site) => (
        <span class="waiting" style={styleAt(drawing, site)} />
      ))}
      {drag?.over && <span class="landing" style={styleAt(drawing, drag.over)} />}
      {drag && (
        <span class="dragged" style={{ "--x": drag.at.x, "--y": drag.at.y }}>
          <Face piece={drag.piece} />
        </span>
      )}
    </div>
  );
}

function follow(down: PointerEvent, sheet: HTMLElement, width: number, show: (drag?: Drag) => void): void {
  const name = (down.target as Element).closest<HTMLElement>("[data-piece]")?.dataset.piece;
  const piece = shownTable.value?.pieces.find((each) => each.name === name);
  if (!piece || !down.isPrimary || down.button !== 0) return;
  const ending = new AbortController();
  const { signal } = ending;
  let last: PointerEvent | undefined;

  const step = () => {
    if (!last || signal.aborted) return;
    scrollNear(last, sheet.parentElement);
    const box = sheet.getBoundingClientRect();
    const unit = box.width / width;
    show({ piece, at: { x: (last.x - box.x) / unit, y: (last.y - box.y) / unit }, over: siteUnder(last) });
    requestAnimationFrame(step);
  };
  const move = (event: PointerEvent) => {
    if (!event.isPrimary || (!last && Math.hypot(event.x - down.x, event.y - down.y) < LEAST_DRAG)) return;
    if (!last) requestAnimationFrame(step);
    last = event;
  };
  const end = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    ending.abort();
    show();
    const [table, site] = [shownTable.value, last && event.type === "pointerup" ? siteUnder(event) : undefined];
    if (table && site && !isSame(site, piece.at ?? undefined)) point(table, { kind: "place", piece }, site);
  };
  // Chromium would end a quick drag in a fling that moves nothing, and spend the next tap on stopping that.
  sheet.addEventListener("touchmove", (event) => last && event.preventDefault(), { signal, passive: false });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

function siteUnder({ x, y }: Point): Site | undefined {
  const key = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-site]")?.dataset.site;
  const board = shownTable.value?.map?.board;
  return board && sitesOf(board).find((site) => keyOf(site) === key);
}

function scrollNear({ x, y }: Point, frame: HTMLElement | null): void {
  if (!frame) return;
  const { left, right, top, bottom } = frame.getBoundingClientRect();
  const along = (at: number, from: number, to: number) =>
    EDGE.step * (Number(at > to - EDGE.width) - Number(at < from + EDGE.width));
  frame.scrollBy(along(x, left, right), along(y, top, bottom));
}
