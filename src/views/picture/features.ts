import type { Tile } from "../../engine/scene.ts";
import type { Thing } from "./canvas.ts";
import { type Brush, CELL, ORIGIN } from "./canvas.ts";
import { type Grid, paintRegion } from "./grid.ts";
import { drawBlocks } from "./ground.ts";
import { drawIcon, ICONS } from "./icons.ts";
import { write } from "./lettering.ts";
import { COLOURS } from "./palette.ts";
import { drawEmoji, stamp } from "./sprites.ts";

interface ElementLook {
  readonly thing: Thing;
  readonly tint: string;
}

function icon(name: keyof typeof ICONS): Thing {
  return (brush) => stamp(brush, [name], CELL, (own) => drawIcon(own, ICONS[name]));
}

/** Smaller than a wall's, since one can walk here. Without its dark edge, fire is as bright as grass. */
function emoji(sign: string): Thing {
  return (brush) =>
    stamp(brush, ["edged", sign], CELL, (own) => {
      own.filter = "brightness(0.3)";
      for (const x of [-3, 3]) for (const y of [-3, 3]) drawEmoji(own, sign, { x, y }, EMOJI_SIZE);
      own.filter = "none";
      drawEmoji(own, sign, ORIGIN, EMOJI_SIZE);
    });
}

const EMOJI_SIZE = 56;
const GOAL_TINT = "#ffe27ac0";
const SLOW_TINT = "#8a55d848";
const ELEMENTS = new Map<string, ElementLook>([
  ["fire", { thing: emoji("🔥"), tint: "#ff8a3c48" }],
  ["water", { thing: emoji("💧"), tint: "#b5e2ffd0" }],
  ["earth", { thing: emoji("🌱"), tint: "#8a5a2c60" }],
  ["air", { thing: icon("air"), tint: "#ffffff90" }],
]);
const GOAL = emoji("🚩");
const THINGS = { door: icon("door"), chest: icon("chest"), trap: emoji("🪤") };

const OTHER_ELEMENT: ElementLook = { thing: emoji("🔮"), tint: "#e070b438" };

/** What lies in a place, the most important first. */
export function featuresOf({ goal, coins, thing, seal, ladder, elements = [] }: Tile): Thing[] {
  const things: Thing[] = [];
  if (goal) things.push(GOAL);
  if (coins) things.push((brush) => drawCoins(brush, coins));
  if (thing === "door" || thing === "chest" || thing === "trap") things.push(THINGS[thing]);
  if (seal) things.push(icon(seal === "wall" ? "barrier" : "slow"));
  if (ladder) things.push(icon("ladder"));
  return [...things, ...new Set(elements.map((element) => lookOf(element).thing))];
}

/** Colours the places that hold an element or a lasting seal. */
export function tintFeatures(brush: Brush, grid: Grid, tiles: readonly Tile[]): void {
  for (const tile of tiles) {
    const element = tile.elements?.[0];
    if (tile.goal) paintRegion(brush, grid, [tile], { fill: GOAL_TINT, stroke: COLOURS.goldEdge, width: 5 });
    else if (tile.seal === "slow") paintRegion(brush, grid, [tile], { fill: SLOW_TINT });
    else if (element && !tile.raised && !tile.wall) paintRegion(brush, grid, [tile], { fill: lookOf(element).tint });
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
