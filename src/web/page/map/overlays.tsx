// What is shown over the painted map for a moment: a planned action, and effects. The style sheet animates them.
import type { VNode } from "preact";
import type { Board, Site } from "../../../engine/game/scene.ts";
import type { Drawing } from "../../../views/picture/index.ts";
import type { Aim, Piece } from "../../protocol.ts";
import { arrowsIn, type Shot } from "../model/shots.ts";
import { siteOf } from "../model/sites.ts";
import { Emoji } from "../parts/emoji.tsx";
import { type Point, styleAt } from "./geometry.ts";

interface PlanProps {
  readonly aim: Aim;
  readonly pieces: readonly Piece[];
  readonly board: Board;
  readonly drawing: Drawing;
}

/** What an aim would do: the places that a spell covers, or a move's way, its cost, and who may strike on it. */
export function Plan({ aim, pieces, board, drawing }: PlanProps): VNode {
  const { actor, at, area = [], path, steps, provokes = [] } = aim;
  const whereAre = (names: readonly string[]) =>
    pieces.flatMap((piece) => (names.includes(piece.name) && siteOf(piece, board)) || []);
  const [start, next, ...rest] = [...whereAre([actor]), ...(path ?? [])].map(drawing.centre);
  // It starts at the rim of the piece, and leaves its face free.
  const way = start && next && pointsOf([{ x: (start.x + next.x) / 2, y: (start.y + next.y) / 2 }, next, ...rest]);
  return (
    <div class="overlay" aria-hidden="true">
      <svg viewBox={`0 0 ${drawing.width} ${drawing.height}`} aria-hidden="true">
        {area.map((spot) => (
          <polygon class="area" points={pointsOf(drawing.outline({ team: at.team, ...spot }))} />
        ))}
        {way && <polyline class="way-edge" points={way} />}
        {way && <polyline class="way" points={way} />}
      </svg>
      {path && (
        <span class="goal" style={styleAt(drawing, path.at(-1) ?? at)}>
          {steps ?? <Emoji of="👣" />}
        </span>
      )}
      {whereAre(provokes).map((site) => (
        <span class="threat" style={styleAt(drawing, site)}>
          <Emoji of="⚔️" />
        </span>
      ))}
    </div>
  );
}

function pointsOf(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

export function Effects({ shot, drawing }: { shot: Shot; drawing: Drawing }): VNode {
  const { kind, step, coins } = shot;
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
    <div class="overlay effects" key={shot} aria-hidden="true">
      {kind === "strike" && flights}
      {kind === "outcome" && [...outcomes, ...coins.map((site) => at(site, "dropping", "🪙"))]}
    </div>
  );
}
