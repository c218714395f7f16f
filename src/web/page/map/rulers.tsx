import type { RefObject, VNode } from "preact";
import type { MapBoard } from "../../../engine/game/scene.ts";
import { columnName } from "../../../geometry/place.ts";
import type { Drawing } from "../../../views/picture/index.ts";
import { styleAt } from "./geometry.ts";
import { useScroll } from "./measuring.ts";

/** In pixels. Once the map is scrolled further than this, the letters or numbers in its frame are cut off. */
const FRAME = 14;

interface Props {
  readonly board: MapBoard;
  readonly drawing: Drawing;
  readonly frame: RefObject<HTMLElement | null>;
}

/** Keeps the columns' letters and the rows' numbers at the window's edges, once the map's frame has been scrolled away. */
export function Rulers({ board, drawing, frame }: Props): VNode {
  const scrolled = useScroll(frame);
  return (
    <div class="overlay rulers" aria-hidden="true">
      <div class="of-columns" hidden={scrolled.y <= FRAME}>
        {Array.from({ length: board.columns }, (_, column) => (
          <b style={styleAt(drawing, { column, row: 0 })}>{columnName(column)}</b>
        ))}
      </div>
      <div class="of-rows" hidden={scrolled.x <= FRAME}>
        {Array.from({ length: board.rows }, (_, row) => (
          <b style={styleAt(drawing, { column: 0, row })}>{row + 1}</b>
        ))}
      </div>
    </div>
  );
}
