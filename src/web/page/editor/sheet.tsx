import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Spot } from "../../../engine/game/scene.ts";
import { drawingOf } from "../../../views/picture/index.ts";
import { Canvases } from "../map/canvases.tsx";
import { placeHeightOf, rowsOf, scalesOf, styleAt } from "../map/geometry.ts";
import { useSize } from "../map/map.tsx";
import { followKey } from "../map/places.tsx";
import { Rulers } from "../map/rulers.tsx";
import { isSame, keyOf, nameOf } from "../model/sites.ts";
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
  const rows = useMemo(() => rowsOf(board, drawing), [drawing]);
  const [focused, setFocused] = useState<Spot>({ column: 0, row: 0 });
  /** Where a mouse's button went down, and when. */
  const press = useRef<{ readonly from: Spot; readonly stroke: number } | undefined>(undefined);
  const [hovered, setHovered] = useState<Spot>();
  const scale = scalesOf(board, drawing, room)[isWhole ? "whole" : "play"];
  const entry = rows[focused.row]?.[focused.column] ?? rows[0]?.[0];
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

  const place = (spot: Spot) => {
    const isSpanned = from && gapTo({ from, to: hovered ?? from }, spot) === 0;
    const unpainted = dabsAt(draft, spot)
      .flatMap((dab) => brushOf(toolset, dab) ?? [])
      .find(({ tile }) => Object.keys(tile).length === 0);
    return (
      <td key={keyOf(spot)} style={styleAt(drawing, spot)}>
        <button
          type="button"
          class="place"
          data-site={keyOf(spot)}
          aria-label={describePlace(draft, toolset, spot)}
          aria-pressed={isSpanned || (held.is === "move" && held.from === nameOf(spot)) || undefined}
          tabIndex={isSame(spot, entry) ? 0 : -1}
          onFocus={() => setFocused(spot)}
          onKeyDown={(event) => followKey(event, rows, spot)}
          onPointerDown={({ pointerType, button, timeStamp }) => {
            press.current = pointerType === "mouse" && button === 0 ? { from: spot, stroke: timeStamp } : undefined;
          }}
          onPointerEnter={(event) => onPointerEnter(event, spot)}
          onPointerUp={() => onPointerUp(spot)}
          onClick={() => {
            setHovered(undefined);
            if (tapPlace(draft, toolset, spot)) showPlace(spot);
          }}
        >
          {unpainted && !draft.enemies.some(({ at }) => at === nameOf(spot)) && <Emoji of={unpainted.icon} />}
        </button>
      </td>
    );
  };

  const size = { "--unit": `${scale}px`, "--width": drawing.width, "--height": drawing.height };
  return (
    <div class="map">
      <div class="window" ref={frame}>
        {room.width > 0 && (
          <div class="sheet" data-shape={board.shape} style={size}>
            <Canvases board={board} drawing={drawing} scale={scale} pieces={pieces} />

            <table
              class="places"
              // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: A grid tells a screen reader to pass the arrow keys on.
              role="grid"
              aria-label={draft.name || toolset.label}
              style={{ "--place-height": placeHeightOf(board) }}
            >
              <tbody>
                {rows.map((row) => (
                  <tr>{row.map(place)}</tr>
                ))}
              </tbody>
            </table>
            <Rulers board={board} drawing={drawing} />
          </div>
        )}
      </div>
    </div>
  );
}
