import { type Place, placeName, placesBetween } from "../../board/place.ts";
import type { Order } from "../../engine/orders.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { type Field, readPlace } from "./field.ts";
import { type AnyPlay, occupantOf } from "./state.ts";
import { isSeenBy } from "./unseen.ts";

const FEATURES = ["floor", "wall", "raised", "ladder"] as const;

/** Whether a kind of terrain is part of the ground, and not an element. */
export function isFeature(kind: string): kind is (typeof FEATURES)[number] {
  return FEATURES.some((feature) => feature === kind);
}

/** `/gm terrain`. `floor` clears a place, and a kind that is no feature is an element to add. */
export function changeTerrain(play: AnyPlay, order: Order<"terrain">, kinds: readonly string[]): Objection {
  const { state } = play;
  const kind = play.find(
    order.kind,
    kinds.map((name) => ({ name })),
    "terrain",
  );
  if (kind instanceof Refusal) return kind;
  const asked = readPlaces(state.field, order.at);
  if (asked instanceof Refusal) return asked;
  const inTheWay = kind.name === "wall" ? asked.flatMap((place) => occupantOf(state, place) ?? []) : [];
  const seen = inTheWay.find((occupant) => isSeenBy("enemies", occupant));
  if (seen) return refuse("wall-on-combatant", { name: seen.name, place: placeName(seen.at) });
  // A refusal would let the GM probe for an invisible hero at no cost, so the wall leaves a gap.
  const places = asked.filter((place) => !inTheWay.some(({ at }) => at === place));
  play.emit({ type: "terrain-changed", field: withTerrain(state.field, kind.name, places), kind: kind.name, places });
  return undefined;
}

/** Places and ranges, such as `A1, B2:B6`. */
function readPlaces(field: Field, typed: string): Place[] | Refusal {
  const places = new Set<Place>();
  const parts = typed.replace(/\s*[:–-]\s*/g, ":").split(/[\s,;]+/);
  for (const part of parts.filter(Boolean)) {
    const [first = "", ...rest] = part.split(":");
    const corner = readPlace(field, first);
    if (corner instanceof Refusal) return corner;
    const opposite = rest.length > 0 ? readPlace(field, rest.join(":")) : corner;
    if (opposite instanceof Refusal) return opposite;
    for (const place of placesBetween(corner, opposite)) places.add(place);
  }
  return places.size > 0 ? [...places] : refuse("no-places");
}

function withTerrain(field: Field, kind: string, places: readonly Place[]): Field {
  const elsewhere = (place: Place) => !places.includes(place);
  if (!isFeature(kind)) {
    const others = field.elements.filter(({ element, at }) => element !== kind || elsewhere(at));
    return { ...field, elements: [...others, ...places.map((at) => ({ element: kind, at }))] };
  }
  const feature = (name: string, old: readonly Place[]) => [...old.filter(elsewhere), ...(kind === name ? places : [])];
  const keepsElements = kind === "raised" || kind === "ladder";
  return {
    ...field,
    walls: feature("wall", field.walls),
    raised: feature("raised", field.raised),
    ladders: feature("ladder", field.ladders),
    elements: field.elements.filter(({ at }) => keepsElements || elsewhere(at)),
  };
}
