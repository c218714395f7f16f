import * as z from "zod";
import { allPlaces, LONGEST_SIDE, type Place, placeAt, type Size, spotOf } from "../../board/place.ts";
import { flag, type ListFormat, LOOKS, nameSchema } from "../../engine/content.ts";
import type { Described } from "../../engine/names.ts";
import { type Find, fold } from "../../engine/names.ts";
import { oneOf, say } from "../../engine/phrase.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Theme } from "../../engine/scene.ts";
import { THEMES } from "../../engine/scene.ts";
import { bareField, elementsAt, type Field } from "./field.ts";
import type { Side } from "./state.ts";

/** What one character of a map's rows stands for. */
interface Ground {
  readonly wall?: boolean;
  readonly raised?: boolean;
  readonly ladder?: boolean;
  readonly elements?: readonly string[];
  readonly start?: Side;
}

export interface MapEntry extends Described {
  readonly theme?: Theme;
  readonly rows: readonly string[];
  readonly legend: Readonly<Record<string, Ground>>;
}

type Legend = MapEntry["legend"];

const FLAT: Legend = { ".": {}, "#": { wall: true }, H: { start: "heroes" }, E: { start: "enemies" } };
const STANDARD: Readonly<Record<Field["shape"], Legend>> = {
  squares: FLAT,
  hexes: { ...FLAT, "^": { raised: true }, "=": { ladder: true } },
};

export const elementSchema: z.ZodString = nameSchema.overwrite(fold);

const flatGround = z.strictObject({ wall: z.boolean(), start: z.enum(["heroes", "enemies"]) }).partial();
const arenaGround = flatGround
  .extend({ raised: z.boolean(), ladder: z.boolean(), elements: z.array(elementSchema).max(4) })
  .partial();

/** Only hex arenas have heights and elements. */
export function mapFormat(shape: Field["shape"]): ListFormat<MapEntry> {
  const entry = z
    .strictObject({
      name: nameSchema,
      rows: z.array(z.string().trim().min(1).max(LONGEST_SIDE)).min(1).max(LONGEST_SIDE),
      legend: z.record(z.string().length(1), shape === "hexes" ? arenaGround : flatGround).default({}),
      theme: z.enum(THEMES).optional(),
      ...LOOKS,
    })
    .superRefine(({ rows, legend }, context) => {
      const symbols = Object.keys({ ...STANDARD[shape], ...legend });
      const columns = rows[0]?.length ?? 0;
      for (const [index, row] of rows.entries()) {
        const symbol = [...row].find((each) => !symbols.includes(each));
        if (symbol) flag(context, say("map-unknown-symbol", { symbol, symbols: oneOf(symbols) }), ["rows", index]);
        if (row.length !== columns) flag(context, say("map-uneven-row", { columns }), ["rows", index]);
      }
    });
  return { entry };
}

/** Reads the `map` option: a size such as `12x10`, or a map's name. */
export function readField(
  shape: Field["shape"],
  typed: string,
  maps: readonly MapEntry[],
  find: Find,
): Field | Refusal {
  const size = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(typed);
  if (size) return sizedField(shape, { columns: Number(size[1]), rows: Number(size[2]) });
  const map = find(typed, maps, "map");
  return map instanceof Refusal ? map.hint(say("try-size")) : fieldOf(shape, map);
}

function sizedField(shape: Field["shape"], size: Size): Field | Refusal {
  const fits = Math.max(size.columns, size.rows) <= LONGEST_SIDE && size.columns * size.rows >= 2;
  return fits ? bareField(shape, size) : refuse("map-bad-size", { most: LONGEST_SIDE });
}

function fieldOf(shape: Field["shape"], { rows, legend, theme }: MapEntry): Field {
  const size = { columns: rows[0]?.length ?? 0, rows: rows.length };
  const grounds = { ...STANDARD[shape], ...legend };
  const groundAt = (place: Place): Ground => {
    const { column, row } = spotOf(place);
    return grounds[rows[row]?.[column] ?? "."] ?? {};
  };
  const places = allPlaces(size);
  const where = (test: (ground: Ground) => boolean | undefined) => places.filter((place) => test(groundAt(place)));
  return {
    shape,
    ...size,
    ...(theme && { theme }),
    walls: where((ground) => ground.wall),
    raised: where((ground) => ground.raised),
    ladders: where((ground) => ground.ladder),
    elements: places.flatMap((at) => [...new Set(groundAt(at).elements)].map((element) => ({ element, at }))),
    starts: { heroes: where(({ start }) => start === "heroes"), enemies: where(({ start }) => start === "enemies") },
  };
}

/** The field as a pack holds it. */
export function mapOf(field: Field, name: string): MapEntry {
  const symbols = new Map(Object.entries(STANDARD[field.shape]).map(([key, ground]) => [JSON.stringify(ground), key]));
  const legend: Record<string, Ground> = {};
  const symbolAt = (place: Place): string => {
    const ground = groundOf(field, place);
    const known = symbols.get(JSON.stringify(ground));
    if (known) return known;
    const count = Object.keys(legend).length;
    // After the 26 small letters come the accented ones from À on.
    const symbol = String.fromCharCode(count < 26 ? 97 + count : 166 + count);
    symbols.set(JSON.stringify(ground), symbol);
    legend[symbol] = ground;
    return symbol;
  };
  const rows = Array.from({ length: field.rows }, (_, row) =>
    Array.from({ length: field.columns }, (_, column) => symbolAt(placeAt(column, row))).join(""),
  );
  return { name, rows, legend, ...(field.theme && { theme: field.theme }) };
}

function groundOf(field: Field, place: Place): Ground {
  const elements = elementsAt(field, place);
  const start = (["heroes", "enemies"] as const).find((side) => field.starts[side].includes(place));
  return {
    ...(field.walls.includes(place) && { wall: true }),
    ...(field.raised.includes(place) && { raised: true }),
    ...(field.ladders.includes(place) && { ladder: true }),
    ...(elements.length > 0 && { elements }),
    ...(start && { start }),
  };
}
