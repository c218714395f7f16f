import type { Board, LinesBoard, MapBoard, Tile } from "../engine/game/scene.ts";
import { columnName, type Place, placeAt, placeOfSpot } from "../geometry/place.ts";
import type { Token } from "./tokens.ts";

/** No symbol is a letter or a digit, so none can be taken for a label or a coordinate. */
const SYMBOLS = {
  active: ">",
  down: "×",
  exposed: "!",
  marked: "¤",
  threatened: ",",
  wall: "#",
  "seal-wall": "%",
  "seal-slow": "@",
  goal: "§",
  coins: "$",
  door: "+",
  "locked-door": "±",
  "secret-door": "¿",
  "open-door": "/",
  chest: "&",
  key: "¬",
  trap: "¡",
  "deep-water": "≈",
  chasm: "_",
  lava: "‡",
  ladder: "=",
  raised: "^",
  fire: "*",
  water: "~",
  earth: ":",
  air: '"',
  element: "?",
  unknown: "░",
  remembered: "'",
} as const;

type Meaning = keyof typeof SYMBOLS;

const NAMED_ELEMENTS = ["fire", "water", "earth", "air"] as const;
const FLOOR = ".";
const MARGIN = 3;
/** Up to this many columns, a phone has room for a gap between any two places. */
const ROOMY_COLUMNS = 8;

/** The board in monospace text. It holds nothing that a user wrote, so it needs no escaping. */
export function textMap(board: Board, tokens: readonly Token[]): string {
  return board.shape === "lines" ? battleLines(board, tokens) : terrainMap(board, tokens);
}

/** The symbols that a text map shows, for a legend. */
export function symbolsIn(map: string): { symbol: string; meaning: Meaning }[] {
  return (Object.keys(SYMBOLS) as Meaning[])
    .map((meaning) => ({ symbol: SYMBOLS[meaning], meaning }))
    .filter(({ symbol }) => map.includes(symbol));
}

function terrainMap(board: MapBoard, tokens: readonly Token[]): string {
  const tiles = new Map(board.tiles.map((tile) => [placeOfSpot(tile), tile]));
  const occupants = occupantsOf(tokens);
  const width = board.columns <= ROOMY_COLUMNS ? 4 : 3;
  return grid(board, "", width, (place) => {
    const [tile, token] = [tiles.get(place), occupants.get(place)];
    if (token?.down && tile?.coins) return ` ${SYMBOLS.down}${SYMBOLS.coins}`;
    if (token && !token.down && !token.active && tile?.marked) return SYMBOLS.marked + token.label;
    return token ? tokenText(token) : terrainText(tile);
  });
}

function battleLines(board: LinesBoard, tokens: readonly Token[]): string {
  const formations = board.teams.map((team, side) => {
    const heading = `[${side + 1}]`;
    if (team.out) return `${heading} ${SYMBOLS.down}`;
    const occupants = occupantsOf(tokens.filter((token) => token.side === side));
    return grid(board, heading, 5, (place) => {
      const token = occupants.get(place);
      return token ? tokenText(token) + (token.exposed ? SYMBOLS.exposed : "") : terrainText(undefined);
    });
  });
  return formations.length > 0 ? formations.join("\n\n") : grid(board, "", 5, () => terrainText(undefined));
}

function grid(board: Board, corner: string, width: number, textAt: (place: Place) => string): string {
  const columns = Array.from({ length: board.columns }, (_, column) => column);
  const lines = [corner.padEnd(MARGIN) + columns.map((column) => ` ${columnName(column)}`.padEnd(width)).join("")];
  for (let row = 0; row < board.rows; row += 1) {
    const indent = board.shape === "hexes" && row % 2 === 1 ? 2 : 0;
    let line = `${row + 1}`.padStart(MARGIN - 1).padEnd(MARGIN + indent);
    for (const column of columns) line = append(line, textAt(placeAt(column, row)), width);
    lines.push(line);
  }
  return lines.map((line) => line.trimEnd()).join("\n");
}

/** A marked label that is too wide borrows the blank on its left. With no blank there, the mark stands alone. */
function append(line: string, text: string, width: number): string {
  if (text.length <= width) return line + text.padEnd(width);
  if (text.startsWith(" ")) return line + text.slice(1);
  return line.endsWith(" ") ? line.slice(0, -1) + text : line + ` ${text[0]}`.padEnd(width);
}

/** Whoever stands covers whoever lies in the same place. */
function occupantsOf(tokens: readonly Token[]): Map<Place, Token> {
  const occupants = new Map<Place, Token>();
  for (const token of tokens) {
    if (token.at && !(token.down && occupants.has(placeOfSpot(token.at)))) occupants.set(placeOfSpot(token.at), token);
  }
  return occupants;
}

function tokenText({ label, down, active }: Token): string {
  if (down) return SYMBOLS.down + label;
  return (active ? SYMBOLS.active : " ") + label;
}

function terrainText(tile: Tile | undefined): string {
  if (tile?.wall) return SYMBOLS.wall + SYMBOLS[tile.thing ?? "wall"] + SYMBOLS.wall;
  const symbols = (tile ? featuresOf(tile) : []).map((meaning) => SYMBOLS[meaning]).join("") || FLOOR;
  return symbols.slice(0, 3).padStart(symbols.length === 2 ? 3 : 2);
}

/** What matters most comes first, since a place has room for three. */
export function featuresOf(tile: Tile): Meaning[] {
  const { marked, threatened, goal, seal, thing, hasKey, openDoor, coins, ladder, raised, elements = [] } = tile;
  const features = new Set<Meaning>();
  if (marked) features.add("marked");
  if (goal) features.add("goal");
  if (seal) features.add(`seal-${seal}`);
  if (thing) features.add(thing);
  if (hasKey) features.add("key");
  if (coins) features.add("coins");
  if (openDoor) features.add("open-door");
  if (ladder) features.add("ladder");
  if (raised) features.add("raised");
  for (const element of elements) features.add(NAMED_ELEMENTS.find((named) => named === element) ?? "element");
  if (threatened) features.add("threatened");
  if (tile.fog) features.add(tile.fog);
  return [...features];
}
