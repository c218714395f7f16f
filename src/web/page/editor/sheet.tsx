import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Spot } from "../../../engine/game/scene.ts";
import { spotName } from "../../../geometry/place.ts";
import { drawingOf } from "../../../views/picture/index.ts";
import { scalesOf } from "../map/geometry.ts";
import { type PlaceButton, PlaceGrid } from "../map/grid.tsx";
import { useSize } from "../map/measuring.ts";
import { MapWindow } from "../map/window.tsx";
import { isSame } from "../model/sites.ts";
import { Emoji } from "../parts/emoji.tsx";
import type { Shown } from "./forms/dialog.tsx";
import { showPlace } from "./forms/place.tsx";
import { brushOf, dabsAt, gapTo } from "./model/edits.ts";
import { boardOf, describePlace, tokensOf } from "./model/looks.ts";
import { corner, dragOver, drop, tapPlace, tool } from "./model/tools.ts";

/** The draft's map, with a button over each place. Seen whole on a phone, they are smaller than a fingertip. */
export function Sheet({ draft, toolset, isWhole }: Shown & { isWhole: boolean }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const board = useMemo(() => boardOf(draft, toolset), [draft, toolset]);
  const drawing = useMemo(() => drawingOf(board), [board]);
  const pieces = useMemo(() => ({ tokens: tokensOf(draft, toolset), traces: [] }), [draft, toolset]);
  /** Tab comes back to the place that was last worked on. */
  const [last, setLast] = useState<Spot>();
  /** Where a mouse's button went down, and when. */
  const press = useRef<{ readonly from: Spot; readonly stroke: number } | undefined>(undefined);
  const [hovered, setHovered] = useState<Spot>();
  const scale = scalesOf(board, drawing, room)[isWhole ? "whole" : "play"];

  const [from, held] = [corner.value, tool.value];

  const onPointerEnter = ({ pointerType, buttons }: PointerEvent, spot: Spot) => {
    if (pointerType !== "mouse") return;
    if (buttons !== 1) press.current = undefined;
    if (press.current) dragOver(toolset, press.current.from, spot, press.current.stroke);
    setHovered(corner.value && spot);
  };
  const onPointerUp = (spot: Spot) => {
    if (press.current && !isSame(press.current.from, spot)) drop(draft, toolset, press.current.from, spot);
    press.current = undefined;
  };

  const buttonAt = (spot: Spot): PlaceButton => {
    const isSpanned = from && gapTo({ from, to: hovered ?? from }, spot) === 0;
    const unpainted = dabsAt(draft, spot)
      .flatMap((dab) => brushOf(toolset, dab) ?? [])
      .find(({ tile }) => Object.keys(tile).length === 0);
    const isFree = !draft.enemies.some(({ at }) => at === spotName(spot));
    return {
      "aria-label": describePlace(draft, toolset, spot),
      "aria-pressed": isSpanned || (held.is === "move" && held.from === spotName(spot)) || undefined,
      onPointerDown({ pointerType, button, timeStamp }) {
        press.current = pointerType === "mouse" && button === 0 ? { from: spot, stroke: timeStamp } : undefined;
      },
      onPointerEnter: (event) => onPointerEnter(event, spot),
      onPointerUp: () => onPointerUp(spot),
      onClick() {
        setLast(spot);
        setHovered(undefined);
        if (tapPlace(draft, toolset, spot)) showPlace(spot);
      },
      children: unpainted && isFree && <Emoji of={unpainted.icon} />,
    };
  };

  return (
    <div class="map">
      <MapWindow frame={frame} board={board} drawing={drawing} scale={scale} pieces={pieces}>
        <PlaceGrid
          board={board}
          drawing={drawing}
          label={draft.name || toolset.label}
          entries={[last]}
          buttonAt={buttonAt}
        />
      </MapWindow>
    </div>
  );
}
