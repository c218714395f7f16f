import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../../../engine/game/scene.ts";
import { brushOf, type Drawing, emojiIn, type Pieces } from "../../../views/picture/index.ts";
import type { Shot } from "../model/shots.ts";
import { prefersStillness } from "../model/state.ts";
import { contextOf, loadEmoji, PLATFORM } from "./platform.ts";
import { motionMs, posesOf } from "./poses.ts";

/** Phones refuse much larger canvases, and are slow to fill them. */
const MOST_PIXELS = 5_000_000;

interface Props {
  readonly board: Board;
  readonly drawing: Drawing;
  readonly scale: number;
  readonly pieces: Pieces;
  readonly shot?: Shot;
}

/** The ground is painted once, and the pieces over it for as long as they move. */
export function Canvases({ board, drawing, scale, pieces, shot }: Props): VNode {
  const ground = useRef<HTMLCanvasElement>(null);
  const top = useRef<HTMLCanvasElement>(null);
  const { width, height } = drawing;
  const density = Math.min(scale * devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const loaded = loadEmoji(emojiIn(board, pieces));
  const cleared = (canvas: HTMLCanvasElement) => {
    const brush = brushOf(contextOf(canvas), PLATFORM, density);
    contextOf(canvas).clearRect(0, 0, width, height);
    return brush;
  };

  useLayoutEffect(() => {
    if (ground.current) drawing.paintGround(cleared(ground.current));
  }, [drawing.groundKey, density, loaded]);

  useLayoutEffect(() => {
    const ms = shot && !prefersStillness() ? motionMs(shot) : 0;
    const start = performance.now();
    let request = 0;
    const paint = () => {
      if (!top.current || loaded === undefined) return;
      const elapsed = performance.now() - start;
      const posed = shot && elapsed < ms ? { ...pieces, tokens: posesOf(shot, elapsed / ms) } : pieces;
      const brush = cleared(top.current);
      drawing.paintPieces(brush, posed);
      drawing.paintFrame(brush, pieces, { x: 0, y: 0, width, height });
      if (elapsed < ms) request = requestAnimationFrame(paint);
    };
    paint();
    return () => cancelAnimationFrame(request);
  }, [drawing, density, loaded, pieces, shot]);

  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  return (
    <>
      <canvas ref={ground} {...size} />
      <canvas ref={top} {...size} />
    </>
  );
}
