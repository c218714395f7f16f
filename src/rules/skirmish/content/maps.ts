import * as z from "zod";
import { flag, type ListFormat, LOOKS, nameSchema } from "../../../engine/content.ts";
import type { Vocabulary } from "../../../engine/effects/effect-format.ts";
import { THEMES, type Theme } from "../../../engine/game/scene.ts";
import type { Described, Find } from "../../../engine/names.ts";
import { oneOf, say } from "../../../engine/phrase.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import { allPlaces, LONGEST_SIDE, type Place, placeAt, type Size, spotOf } from "../../../geometry/place.ts";
import { bareField, type Field } from "../model/field.ts";
import { type Ground, groundOf, groundSchema, groundsOf, type Legend, symbolsOf, thingOn } from "../model/ground.ts";
import { rowsOf } from "./rows.ts";

export interface MapEntry extends Described {
  readonly theme?: Theme;
  readonly fog?: boolean;
  readonly rows: readonly string[];
  readonly legend: Legend;
}

/** One emoji can be as long as this, in code units. */
const LONGEST_SYMBOL = 7;

export function mapFormat(shape: Field["shape"], vocabulary: Vocabulary): ListFormat<MapEntry> {
  const entry = z
    .strictObject({
      name: nameSchema,
      rows: z
        .array(
          z
            .string()
            .trim()
            .min(1)
            .max(LONGEST_SIDE * LONGEST_SYMBOL),
        )
        .min(1)
        .max(LONGEST_SIDE),
      legend: z
        .record(
          z.string().refine((key) => symbolsOf(key).length === 1),
          groundSchema(shape, vocabulary),
        )
        .default({}),
      theme: z.enum(THEMES).optional(),
      fog: z.boolean().optional(),
      ...LOOKS,
    })
    // A phone makes one sign of three dots.
    .overwrite((map) => ("…" in map.legend ? map : { ...map, rows: map.rows.map((row) => row.replaceAll("…", "...")) }))
    .superRefine(({ rows, legend }, context) => {
      const grounds = groundsOf(shape, legend);
      const plain = oneOf([...grounds.keys()].filter((symbol) => symbol < "\u007f" || symbol in legend));
      const columns = symbolsOf(rows[0] ?? "").length;
      for (const [index, row] of rows.map(symbolsOf).entries()) {
        const symbol = row.find((each) => !grounds.has(each));
        if (symbol) flag(context, say("map-unknown-symbol", { symbol, symbols: plain }), ["rows", index]);
        if (row.length > LONGEST_SIDE) flag(context, say("map-bad-size", { most: LONGEST_SIDE }), ["rows", index]);
        else if (row.length !== columns) flag(context, say("map-uneven-row", { columns }), ["rows", index]);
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

function fieldOf(shape: Field["shape"], { rows, legend, theme, fog }: MapEntry): Field {
  const symbols = rows.map(symbolsOf);
  const size = { columns: symbols[0]?.length ?? 0, rows: rows.length };
  const grounds = groundsOf(shape, legend);
  const groundAt = (place: Place): Ground => {
    const { column, row } = spotOf(place);
    return grounds.get(symbols[row]?.[column] ?? ".") ?? {};
  };
  const places = allPlaces(size);
  const where = (test: (ground: Ground) => boolean | undefined) => places.filter((place) => test(groundAt(place)));
  const things = places.flatMap((at) => thingOn(groundAt(at), at) ?? []);
  return {
    shape,
    ...size,
    ...(things.length > 0 && { things }),
    ...(theme && { theme }),
    ...(fog && { fog }),
    walls: where((ground) => ground.wall || ground.secretDoor),
    raised: where((ground) => ground.raised),
    ladders: where((ground) => ground.ladder),
    elements: places.flatMap((at) => [...new Set(groundAt(at).elements)].map((element) => ({ element, at }))),
    starts: { heroes: where(({ start }) => start === "heroes"), enemies: where(({ start }) => start === "enemies") },
  };
}

/** The field as a pack holds it. */
export function mapOf(field: Field, name: string): MapEntry {
  const grounds = Array.from({ length: field.rows }, (_, row) =>
    Array.from({ length: field.columns }, (_, column) => groundOf(field, placeAt(column, row))),
  );
  const { rows, legend } = rowsOf(field.shape, grounds);
  return { name, rows, legend, ...(field.theme && { theme: field.theme }), ...(field.fog && { fog: true }) };
}
