import type { ComponentChildren, ComponentProps, RefObject, VNode } from "preact";
import { Canvases } from "./canvases.tsx";
import { Rulers } from "./rulers.tsx";

interface Props extends ComponentProps<typeof Canvases> {
  /** Is given the element that scrolls. */
  readonly frame: RefObject<HTMLDivElement | null>;
  /** What lies over the painted map. */
  readonly children: ComponentChildren;
}

/** A painted map in a window that scrolls. It stays empty until the window has been measured, which gives the scale. */
export function MapWindow({ frame, children, ...painted }: Props): VNode {
  const { board, drawing, scale } = painted;
  const size = { "--unit": `${scale}px`, "--width": drawing.width, "--height": drawing.height };
  return (
    <div class="window" ref={frame}>
      {scale > 0 && (
        <div class="sheet" data-shape={board.shape} style={size}>
          <Canvases {...painted} />
          {children}
          {board.shape !== "lines" && <Rulers board={board} drawing={drawing} frame={frame} />}
        </div>
      )}
    </div>
  );
}
