import type { RefObject, VNode } from "preact";
import type { Piece } from "../../protocol.ts";
import { Face } from "../parts/party.tsx";
import { type Point, pointerTo, type Size } from "./geometry.ts";
import { useScroll } from "./measuring.ts";

interface Props {
  /** Each with its middle on the whole map, in pixels. */
  readonly pieces: readonly { readonly piece: Piece; readonly at: Point }[];
  readonly frame: RefObject<HTMLElement | null>;
  readonly room: Size;
}

/** A small face at the window's edge for everybody who stands beyond it. */
export function Pointers({ pieces, frame, room }: Props): VNode {
  const scrolled = useScroll(frame);
  return (
    <div class="pointers" aria-hidden="true">
      {pieces.map(({ piece, at }) => {
        const pointer = pointerTo({ x: at.x - scrolled.x, y: at.y - scrolled.y }, room);
        if (!pointer) return null;
        const style = { left: `${pointer.x}px`, top: `${pointer.y}px`, "--angle": `${pointer.angle}rad` };
        return (
          <span key={piece.name} data-foe={piece.side !== 0} style={style}>
            <Face piece={piece} />
          </span>
        );
      })}
    </div>
  );
}
