// Cuts the steps between two tables into shots, as a film is cut. Nothing here knows a rule: it follows the traces.
import type { Site, Tile, Trace } from "../../../engine/game/scene.ts";
import { plainText } from "../../../views/words/text.ts";
import type { Piece, Step, Table } from "../../protocol.ts";
import { isSame, siteOf } from "./sites.ts";

export interface Shot {
  /** A step has the kinds of shot that it needs, in this order. It always has an outcome. */
  readonly kind: "walk" | "roll" | "strike" | "outcome";
  readonly step: Step;
  /** How things stand when it ends. */
  readonly table: Table;
  readonly ms: number;
  /** Where it leaves coins. */
  readonly coins: readonly Site[];
}

interface Pace {
  /** Nothing is to move, so only outcomes are shown. */
  readonly isStill: boolean;
  readonly isReadAloud: boolean;
}

export type Arrow = Extract<Trace, { to: Site }>;

const MS = { place: 170, longestWalk: 1100, roll: 750, strike: 320, glance: 450, outcome: 700, khumaar: 2600 };
const MS_A_LETTER = { seen: 16, told: 45, heard: 75 };
/** The story has the rest of a longer step, for those who want every word. */
const MOST_LETTERS_SEEN = 110;

export function shotsOf(before: Table, steps: readonly Step[], after: Table, pace: Pace): Shot[] {
  const shots: Shot[] = [];
  let table = openingOf(before, steps, after);
  const played = playedOf(before, steps, after);
  for (const step of played) {
    // Some changes, such as an undo, leave no traces to play. So a last step without any is shown over the latest
    // table.
    if (step === played.at(-1) && !isEventful(step) && isFighting(after)) table = after;
    const add = (kind: Shot["kind"], ms: number, coins: readonly Site[] = []) => {
      if (ms > 0 && (kind === "outcome" || !pace.isStill)) shots.push({ kind, step, table, ms, coins });
    };
    const walked = Math.max(0, ...arrowsIn(step, "move").map((move) => wayOf(move).length - 1));
    table = withPieces(withActor(table, step, after), step.traces, moved);
    add("walk", Math.min(MS.longestWalk, walked * MS.place));
    add("roll", step.dice.length > 0 ? MS.roll : 0);
    add("strike", arrowsIn(step, "blow", "help").length > 0 ? MS.strike : 0);
    table = withPieces(table, step.traces, hurt);
    const coins = coinsLeftBy(step, table, after);
    table = withTiles(table, coins);
    add("outcome", readingTime(step, pace), coins);
  }
  return shots;
}

export function arrowsIn({ traces }: Step, ...kinds: Arrow["kind"][]): Arrow[] {
  return traces.filter((trace): trace is Arrow => "to" in trace && kinds.includes(trace.kind));
}

/** Every place of a move, from the first to the last. */
export function wayOf({ from, path = [], to }: Arrow): Site[] {
  return [from, ...path.slice(0, -1), to];
}

function isFighting({ phase }: Table): boolean {
  return phase === "fight" || phase === "aftermath";
}

function isEventful({ dice, traces }: Step): boolean {
  return dice.length > 0 || traces.length > 0;
}

/** A lobby or a scene tells its own news, so only what leads up to it is played. */
function playedOf(before: Table, steps: readonly Step[], after: Table): readonly Step[] {
  if (isFighting(after))
    return steps.slice(
      Math.max(
        0,
        steps.findLastIndex(({ isStart }) => isStart),
      ),
    );
  return steps.filter((step) => isEventful(step) || (isFighting(before) && !step.scene));
}

/**
 * The table to play the steps from. The page has never seen the start of a fight that has only just begun, so it works
 * that out by reversing the steps.
 */
function openingOf(before: Table, steps: readonly Step[], after: Table): Table {
  if (isFighting(before) || !isFighting(after)) return before;
  const undone = steps.flatMap(({ traces }) => traces.map(reversed)).reverse();
  return withPieces(after, undone, (piece, trace) => hurt(moved(piece, trace), trace));
}

function reversed(trace: Trace): Trace {
  if (trace.kind === "life") return { ...trace, change: -trace.change };
  return trace.kind === "move" ? { ...trace, from: trace.to, to: trace.from } : trace;
}

function withPieces(table: Table, traces: readonly Trace[], change: (piece: Piece, trace: Trace) => Piece): Table {
  return { ...table, pieces: table.pieces.map((piece) => traces.reduce(change, piece)) };
}

function moved(piece: Piece, trace: Trace): Piece {
  return trace.kind === "move" && trace.actor === piece.name ? { ...piece, at: trace.to } : piece;
}

/** A life that is given in words cannot be counted down, and changes only once the last shot is over. */
function hurt(piece: Piece, trace: Trace): Piece {
  const { life, most } = piece.health;
  if (trace.kind !== "life" || trace.actor !== piece.name || typeof life !== "number" || !most) return piece;
  const left = Math.max(0, life + trace.change);
  return { ...piece, down: left === 0, health: { life: left, most, share: Math.min(1, left / most) } };
}

/** Lights up whoever acts, and brings them on if they are new. */
function withActor(table: Table, step: Step, after: Table): Table {
  const [arrow] = arrowsIn(step, "move", "blow", "help");
  const isActor = ({ name }: Piece) => name === (arrow?.actor ?? step.dice[0]?.name);
  const newcomers = table.pieces.some(isActor) ? [] : after.pieces.filter(isActor);
  const pieces = [...table.pieces, ...newcomers.map((piece) => ({ ...piece, at: arrow?.from ?? piece.at }))];
  return { ...table, pieces: pieces.map((piece) => ({ ...piece, active: isActor(piece) })) };
}

/** Coins leave no trace, but those that lie where somebody has just fallen were theirs. */
function coinsLeftBy({ traces }: Step, { pieces }: Table, { map }: Table): Tile[] {
  if (!map || map.board.shape === "lines") return [];
  const { board } = map;
  const fallen = pieces.filter(
    ({ name, down }) => down && traces.some((trace) => trace.kind === "life" && trace.actor === name),
  );
  return board.tiles.filter((tile) => tile.coins && fallen.some((piece) => isSame(siteOf(piece, board), tile)));
}

function withTiles(table: Table, added: readonly Tile[]): Table {
  const { map } = table;
  if (added.length === 0 || !map || map.board.shape === "lines") return table;
  const kept = map.board.tiles.filter((tile) => !added.some((other) => isSame(tile, other)));
  return { ...table, map: { ...map, board: { ...map.board, tiles: [...kept, ...added] } } };
}

function readingTime({ text, scene, dice, traces }: Step, { isStill, isReadAloud }: Pace): number {
  const { length } = plainText(text);
  if (isReadAloud || scene) return MS.outcome + length * MS_A_LETTER[isReadAloud ? "heard" : "told"];
  const isWalk = dice.length === 0 && traces.length > 0 && traces.every(({ kind }) => kind === "move");
  if (isWalk && !isStill) return MS.glance;
  const pause = traces.some(({ kind }) => kind === "khumaar") ? MS.khumaar : MS.outcome;
  return pause + Math.min(length, MOST_LETTERS_SEEN) * MS_A_LETTER.seen;
}
