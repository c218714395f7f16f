import type { Site, Trace } from "../../../engine/game/scene.ts";
import { around, type Brush, CELL, distance, ORIGIN, type Paint, type Point } from "../brush/canvas.ts";
import type { Pieces } from "../brush/drawing.ts";
import { type Grid, keyOf, paintRegion } from "../brush/grid.ts";
import { drawIcon, ICONS } from "../brush/icons.ts";
import { write } from "../brush/lettering.ts";
import { COLOURS } from "../brush/palette.ts";
import { stamp } from "../brush/sprites.ts";
import { type Arrow, drawHead, drawShaft } from "./arrows.ts";
import { drawKhumaar } from "./khumaar.ts";
import type { Placed } from "./occupants.ts";

/** Of each kind. More would be a tangle, so the latest are shown. */
const MOST_ARROWS = 16;
const HARMFUL: Paint = { fill: "#ff5a1f60", stroke: COLOURS.blow, width: 7 };
const HELPFUL: Paint = { fill: "#c9fbffa0", stroke: COLOURS.help, width: 7 };
const BLESSED: Paint = { fill: "#fff3a0d0", stroke: COLOURS.gold, width: 9 };
const OVERHEAD: Point = { x: -16, y: -46 };
const ON_CHEEK: Point = { x: -27, y: -12 };

/** Areas, moves and shafts, which must not cover the faces of bystanders. */
export function drawTracesBelow(brush: Brush, grid: Grid, traces: readonly Trace[]): void {
  const area = (harmful: boolean) =>
    traces.flatMap((trace) => (trace.kind === "area" && trace.harmful === harmful ? trace.places : []));
  around(brush, ORIGIN, 1, () => {
    // The dots tell a helpful area from a harmful one without its colour.
    brush.context.setLineDash([1, 14]);
    paintRegion(brush, grid, area(false), HELPFUL);
  });
  paintRegion(brush, grid, area(true), HARMFUL);
  paintRegion(brush, grid, visitedIn(traces), BLESSED);
  for (const arrow of latestArrows(grid, traces, "move")) {
    drawShaft(brush, grid, arrow);
    drawHead(brush, grid, arrow);
  }
  for (const arrow of aimedIn(grid, traces)) drawShaft(brush, grid, arrow);
}

/** The heads of blows and help, changes of life and Khumaar, which tokens must not cover. */
export function drawTracesAbove(brush: Brush, grid: Grid, traces: readonly Trace[], tokens: readonly Placed[]): void {
  for (const arrow of aimedIn(grid, traces)) drawHead(brush, grid, arrow);
  const [visited] = visitedIn(traces);
  if (visited) drawKhumaar(brush, grid, visited, tokens);
  const centres = tokens.map(({ at }) => grid.centre(at));
  for (const { at, change } of changesOfLife(grid, traces)) drawChange(brush, grid.centre(at), centres, change);
}

/** Whether somebody has just lost life in a place that nobody else has taken. It shows who a burst is about. */
export function isStruck(grid: Grid, token: Placed, { tokens, traces }: Pieces): boolean {
  const isHere = (site: Site | null) => site !== null && keyOf(grid, site) === keyOf(grid, token.at);
  return (
    traces.some((trace) => trace.kind === "life" && trace.change < 0 && isHere(trace.at)) &&
    !tokens.some(({ down, at }) => !down && isHere(at))
  );
}

function visitedIn(traces: readonly Trace[]): Site[] {
  return traces.flatMap((trace) => (trace.kind === "khumaar" ? trace.places : []));
}

function aimedIn(grid: Grid, traces: readonly Trace[]): Arrow[] {
  return [...latestArrows(grid, traces, "help"), ...latestArrows(grid, traces, "blow")];
}

function latestArrows(grid: Grid, traces: readonly Trace[], kind: Arrow["kind"]): Arrow[] {
  const arrows = new Map<string, Arrow>();
  for (const trace of traces.toReversed()) {
    if (arrows.size === MOST_ARROWS) break;
    if (trace.kind !== kind) continue;
    const [from, to] = [keyOf(grid, trace.from), keyOf(grid, trace.to)];
    if (from !== to && !arrows.has(`${from} ${to}`)) arrows.set(`${from} ${to}`, trace);
  }
  return [...arrows.values()].reverse();
}

/** One sum for each place. */
function changesOfLife(grid: Grid, traces: readonly Trace[]): { at: Site; change: number }[] {
  const sums = new Map<number, { at: Site; change: number }>();
  for (const trace of traces) {
    if (trace.kind !== "life") continue;
    const place = keyOf(grid, trace.at);
    sums.set(place, { at: trace.at, change: trace.change + (sums.get(place)?.change ?? 0) });
  }
  return [...sums.values()].filter(({ change }) => change !== 0);
}

/** Over a token's head if nobody stands there, whose life it would lie on, and else on the token's own cheek. */
function drawChange(brush: Brush, { x, y }: Point, tokens: readonly Point[], change: number): void {
  const isTaken = tokens.some((other) => distance(other, { x, y }) < CELL / 2);
  const isCrowded = tokens.some((other) => distance(other, { x, y: y - CELL }) < 0.7 * CELL);
  const [offset, scale] = isCrowded ? [ON_CHEEK, 0.58] : [OVERHEAD, 0.68];
  const [icon, sign, colour] = change < 0 ? [ICONS.loss, "−", COLOURS.ink] : [ICONS.gain, "+", "#ffffff"];
  around(brush, isTaken ? { x: x + offset.x, y: y + offset.y } : { x, y }, scale, () => {
    stamp(brush, ["change", change], ORIGIN, 120, (own) => {
      drawIcon(own, icon);
      write(own, sign + Math.abs(change), { x: 0, y: -2 }, { size: 54, colour, room: 66 });
    });
  });
}
