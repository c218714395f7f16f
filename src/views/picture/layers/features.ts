import type { Tile } from "../../../engine/game/scene.ts";
import { around, type Brush, CELL, ORIGIN, type Thing } from "../brush/canvas.ts";
import { type Grid, paintRegion } from "../brush/grid.ts";
import { drawIcon, ICONS } from "../brush/icons.ts";
import { write } from "../brush/lettering.ts";
import { COLOURS } from "../brush/palette.ts";
import { drawEmoji, stamp } from "../brush/sprites.ts";
import { drawBlocks } from "./ground.ts";

type Sign = { readonly icon: keyof typeof ICONS } | { readonly emoji: string };

interface ElementLook {
  readonly sign: Sign;
  readonly tint: string;
}

/** Smaller than a wall's, since one can walk here. */
const EMOJI_SIZE = 56;
const GOAL_TINT = "#ffe27ac0";
const SLOW_TINT = "#8a55d848";
const ELEMENTS = new Map<string, ElementLook>([
  ["fire", { sign: { emoji: "🔥" }, tint: "#ff8a3c48" }],
  ["water", { sign: { emoji: "💧" }, tint: "#b5e2ffd0" }],
  ["earth", { sign: { emoji: "🌱" }, tint: "#8a5a2c60" }],
  ["air", { sign: { icon: "air" }, tint: "#ffffff90" }],
]);
const OTHER_ELEMENT: ElementLook = { sign: { emoji: "🔮" }, tint: "#e070b438" };

/** What lies in a place, the most important first. */
export function featuresOf(tile: Tile): Thing[] {
  const { coins, goal } = tile;
  const things = signsOf(tile).map((sign) => (brush: Brush) => drawSign(brush, sign));
  return coins ? things.toSpliced(goal ? 1 : 0, 0, (brush) => drawCoins(brush, coins)) : things;
}

export function emojiOfTile(tile: Tile): string[] {
  return signsOf(tile).flatMap((sign) => ("emoji" in sign ? sign.emoji : []));
}

function signsOf({ goal, thing, hasKey, seal, ladder, elements = [] }: Tile): Sign[] {
  const signs: Sign[] = [];
  if (goal) signs.push({ emoji: "🚩" });
  if (thing === "door" || thing === "chest") signs.push({ icon: thing });
  if (hasKey) signs.push({ emoji: "🔑" });
  if (thing === "locked-door") signs.push({ icon: "lockedDoor" });
  if (thing === "secret-door") signs.push({ icon: "secretDoor" });
  if (thing === "trap") signs.push({ emoji: "🪤" });
  if (seal) signs.push({ icon: seal === "wall" ? "barrier" : "slow" });
  if (ladder) signs.push({ icon: "ladder" });
  return [...signs, ...new Set(elements.map((element) => lookOf(element).sign))];
}

function drawSign(brush: Brush, sign: Sign): void {
  if ("icon" in sign) stamp(brush, [sign], ORIGIN, CELL, (own) => drawIcon(own, ICONS[sign.icon]));
  else if (brush.platform.emoji(sign.emoji)) stamp(brush, [sign], ORIGIN, CELL, (own) => drawEdged(own, sign.emoji));
}

/** On a sheet of its own. Without its dark edge, fire is as bright as grass. */
function drawEdged(brush: Brush, emoji: string): void {
  const { context } = brush;
  for (const x of [-3, 3]) for (const y of [-3, 3]) drawEmoji(brush, emoji, { x, y }, EMOJI_SIZE);
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = "#000000b3";
  context.fillRect(-CELL / 2, -CELL / 2, CELL, CELL);
  context.globalCompositeOperation = "source-over";
  drawEmoji(brush, emoji, ORIGIN, EMOJI_SIZE);
}

/** What one stands in or on: the colours of the goal, elements and lasting seals, and open doors. */
export function drawFloorFeatures(brush: Brush, grid: Grid, tiles: readonly Tile[]): void {
  for (const tile of tiles) {
    const element = tile.elements?.[0];
    if (tile.goal) paintRegion(brush, grid, [tile], { fill: GOAL_TINT, stroke: COLOURS.goldEdge, width: 5 });
    else if (tile.seal === "slow") paintRegion(brush, grid, [tile], { fill: SLOW_TINT });
    else if (element && !tile.raised && !tile.wall) paintRegion(brush, grid, [tile], { fill: lookOf(element).tint });
    if (tile.openDoor) around(brush, grid.centre(tile), 1, () => drawSign(brush, { icon: "openDoor" }));
  }
  const sealed = tiles.filter((tile) => tile.seal === "wall");
  drawBlocks(brush, grid, sealed, { fill: COLOURS.ice, stroke: COLOURS.iceEdge });
}

function lookOf(element: string): ElementLook {
  return ELEMENTS.get(element) ?? OTHER_ELEMENT;
}

function drawCoins(brush: Brush, amount: number): void {
  drawIcon(brush, ICONS.coin);
  write(brush, String(amount), { x: 0, y: -2 }, { size: amount < 100 ? 44 : 34, colour: COLOURS.ink, room: 60 });
}
