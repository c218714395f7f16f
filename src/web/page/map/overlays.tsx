// What lies over the painted map for a moment. The style sheet moves it.
import type { VNode } from "preact";
import type { Board, Site } from "../../../engine/scene.ts";
import type { Drawing } from "../../../views/picture/index.ts";
import type { Aim, Piece } from "../../protocol.ts";
import { arrowsIn, type Shot } from "../model/shots.ts";
import { siteOf } from "../model/sites.ts";
import { Emoji } from "../parts/emoji.tsx";
import { styleAt } from "./geometry.ts";

interface PlanProps {
  readonly aim: Aim;
  readonly pieces: readonly Piece[];
  readonly board: Board;
  readonly drawing: Drawing;
}

/** The way that a selected move takes, what it costs, and who may strike on it. */
export function Plan({ aim: { actor, at, path, steps, provokes = [] }, pieces, board, drawing }: PlanProps): VNode {
  const sitesOf = (names: readonly string[]) =>
    pieces.flatMap((piece) => (names.includes(piece.name) && siteOf(piece, board)) || []);
  const points = [...sitesOf([actor]), ...(path ?? [])].map(drawing.centre).map(({ x, y }) => `${x},${y}`);
  return (
    <div class="overlay" aria-hidden="true">
      {path && (
        <svg viewBox={`0 0 ${drawing.width} ${drawing.height}`} aria-hidden="true">
          <polyline class="way-edge" points={points.join(" ")} />
          <polyline class="way" points={points.join(" ")} />
        </svg>
      )}
      {path && (
        <span class="goal" style={styleAt(drawing, path.at(-1) ?? at)}>
          {steps ?? <Emoji of="👣" />}
        </span>
      )}
      {sitesOf(provokes).map((site) => (
        <span class="threat" style={styleAt(drawing, site)}>
          <Emoji of="⚔️" />
        </span>
      ))}
    </div>
  );
}

export function Effects({ shot: { kind, step, coins }, drawing }: { shot: Shot; drawing: Drawing }): VNode {
  const at = (site: Site, name: string, emoji: string, from = site) => {
    const { x, y } = drawing.centre(from);
    return (
      <span class={name} style={{ ...styleAt(drawing, site), "--from-x": x, "--from-y": y }}>
        <Emoji of={emoji} />
      </span>
    );
  };
  const flights = arrowsIn(step, "blow", "help").map(({ kind, from, to }) =>
    at(to, "flight", kind === "blow" ? "💫" : "✨", from),
  );
  const outcomes = step.traces.flatMap((trace) => {
    if (trace.kind === "life") return trace.change < 0 ? at(trace.at, "burst", "💥") : at(trace.at, "rising", "💚");
    return trace.kind === "khumaar" ? trace.places.map((site) => at(site, "blessing", "✨")) : [];
  });
  return (
    <div class="overlay effects" key={kind} aria-hidden="true">
      {kind === "strike" && flights}
      {kind === "outcome" && [...outcomes, ...coins.map((site) => at(site, "dropping", "🪙"))]}
    </div>
  );
}
