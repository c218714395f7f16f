import { emojiOf } from "../../../engine/content.ts";
import type { Mapping, Paint } from "../../../engine/game/mapping.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { type Field, isGap } from "../model/field.ts";
import { type Ground, groundsOf, symbolsOf, thingOn } from "../model/ground.ts";
import type { StatBlock } from "../model/state.ts";
import type { SkirmishContent } from "./encounters.ts";
import type { MapEntry } from "./maps.ts";
import { rowsOf } from "./rows.ts";

// The editor's brushes are the standard symbols of a map's rows, so a new kind of ground brings its own.

const ICONS: Readonly<Record<string, string>> = {
  wall: "🧱",
  enemies: "🔻",
  raised: "⛰️",
  "element fire": "🔥",
  "element water": "💧",
  "element earth": "🌱",
  "element air": "💨",
};
const OTHER_ELEMENT = "🔮";

type Layer = Omit<Paint, "icon" | "ground"> & { readonly ground: Ground };

export function mappingOf<C extends SkirmishContent<StatBlock>>(
  shape: Field["shape"],
  elementsIn: (library: C) => readonly string[] = () => [],
): Mapping<C> {
  return {
    paints(library) {
      const placed = library.maps.flatMap(({ legend }) =>
        Object.values(legend).flatMap(({ elements = [] }) => elements),
      );
      const emoji = [...groundsOf(shape)].flatMap(([symbol, ground]) =>
        layersOf(ground).map((layer) => ({ layer, icon: symbol > "~" ? emojiOf(symbol) : undefined })),
      );
      const all = [...emoji.map(({ layer }) => layer), ...layersOf({ elements: [...elementsIn(library), ...placed] })];
      return [...new Map(all.map((layer) => [layer.brush, layer])).values()].map((layer) => ({
        ...layer,
        ground: { ...layer.ground },
        icon:
          ICONS[layer.brush] ??
          emoji.find((each) => each.icon && each.layer.brush === layer.brush)?.icon ??
          OTHER_ELEMENT,
      }));
    },
    read(map) {
      const { rows, legend } = map as MapEntry;
      const grounds = groundsOf(shape, legend);
      const dabsOf = (symbol: string) =>
        layersOf(grounds.get(symbol) ?? {}).map(({ brush, ground }) => ({ brush, ground: { ...ground } }));
      return rows.map((row) => symbolsOf(row).map(dabsOf));
    },
    write: (grounds) => rowsOf(shape, grounds),
  };
}

function layersOf({ raised, ladder, start, elements = [], ...rest }: Ground): Layer[] {
  const flat = (brush: string, label: Phrase, ground: Ground, layer = brush): Layer => ({
    brush,
    label,
    ground,
    layer,
    isSolid: false,
  });
  return [
    ...thingIn(rest),
    ...(start ? [flat(start, say(`editor-start-${start}`), { start }, "start")] : []),
    ...(raised ? [flat("raised", say("legend-raised"), { raised })] : []),
    ...(ladder ? [flat("ladder", say("legend-ladder"), { ladder })] : []),
    ...elements.map((text) => flat(`element ${text}`, say("plain", { text }), { elements: [text] })),
  ];
}

function thingIn(written: Ground): Layer[] {
  const ground: Ground = Object.fromEntries(Object.entries(written).filter(([, value]) => value));
  const kind = ground.wall ? "wall" : thingOn(ground, 0)?.kind;
  if (!kind) return [];
  const isSolid = kind === "wall" || kind === "secret-door" || isGap({ kind });
  if (ground.chest?.key) return [{ brush: "key", label: say("editor-key"), ground, layer: "thing", isSolid }];
  return [{ brush: kind, label: say(`legend-${kind}`), ground, layer: "thing", isSolid }];
}
