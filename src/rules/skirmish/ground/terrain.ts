import { readEffects } from "../../../engine/effects/effect-format.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { THINGS } from "../../../engine/game/scene.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { type Place, placeName, placesBetween } from "../../../geometry/place.ts";
import type { AnyPlay } from "../model/events.ts";
import { type Field, isDoor, isGap, layout, readPlace, type Thing, thingAt } from "../model/field.ts";
import { USUAL_CHEST, USUAL_LAVA, USUAL_TRAP } from "../model/ground.ts";
import { occupantOf } from "../model/state.ts";
import { isUnseen } from "../model/unseen.ts";
import { stepAside } from "./placing.ts";

const FEATURES = ["floor", "wall", "raised", "ladder", ...THINGS] as const;

/** Whether a kind of terrain is part of the ground, and not an element. */
export function isFeature(kind: string): kind is (typeof FEATURES)[number] {
  return FEATURES.some((feature) => feature === kind);
}

/** `/gm terrain`. `floor` clears a place, and a kind that is no feature is an element to add. So is lava, where a pack has seals of it. */
export function changeTerrain(
  play: AnyPlay,
  order: Order<"terrain">,
  kinds: readonly string[],
  elements: readonly string[] = [],
): Objection {
  const { state } = play;
  const kind = play.find(
    order.kind,
    kinds.map((name) => ({ name })),
    "terrain",
  );
  if (kind instanceof Refusal) return kind;
  const asked = readPlaces(state.field, order.at);
  if (asked instanceof Refusal) return asked;
  if (!isFeature(kind.name) || (kind.name === "lava" && elements.includes(kind.name))) {
    if (order.holds) return refuse("terrain-holds-nothing");
    play.emit({
      type: "terrain-changed",
      field: withElement(state.field, kind.name, asked),
      kind: kind.name,
      places: asked,
    });
    return undefined;
  }
  const thing = thingFor(kind.name, order.holds);
  if (thing instanceof Refusal) return thing;
  const needsRoom = kind.name === "wall" || isDoor({ kind: kind.name }) || isGap({ kind: kind.name });
  const inTheWay = needsRoom ? asked.flatMap((place) => occupantOf(state, place) ?? []) : [];
  const seen = inTheWay.find((occupant) => !isUnseen(occupant));
  if (seen) return refuse("wall-on-combatant", { name: seen.name, place: placeName(seen.at) });
  const isBare = (place: Place) =>
    !layout(state.field).isWall(place) && (thingAt(state.field, place)?.kind ?? "trap") === "trap";
  const covered =
    kind.name === "trap" || kind.name === "chest"
      ? asked.find((place) => !isBare(place) && thingAt(state.field, place)?.kind !== kind.name)
      : undefined;
  if (covered !== undefined) return refuse("terrain-needs-floor", { place: placeName(covered) });
  const field = withTerrain(state.field, kind.name, asked, thing);
  play.emit({ type: "terrain-changed", field, kind: kind.name, places: asked });
  // A refusal, or a gap in the wall, would show where the unseen are.
  for (const unseen of inTheWay) stepAside(play, unseen);
  return undefined;
}

/** What is to stand on each place, if the kind is that of a thing. */
function thingFor(kind: string, holds: Order<"terrain">["holds"]): Omit<Thing, "at"> | Refusal | undefined {
  if (kind === "chest" && (!holds || "coins" in holds)) return { kind, ...(holds ?? USUAL_CHEST) };
  if ((kind === "trap" || kind === "lava") && !(holds && "coins" in holds))
    return { kind, ...{ effects: holds ?? readEffects(kind === "trap" ? USUAL_TRAP : USUAL_LAVA) } };
  if (holds) return refuse("terrain-holds-nothing");
  if (kind === "locked-door") return { kind, ...{ key: true } };
  return kind === "door" || kind === "secret-door" || kind === "deep-water" || kind === "chasm" ? { kind } : undefined;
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

function withElement(field: Field, element: string, places: readonly Place[]): Field {
  const others = field.elements.filter((each) => each.element !== element || !places.includes(each.at));
  return { ...field, elements: [...others, ...places.map((at) => ({ element, at }))] };
}

function withTerrain(field: Field, kind: string, places: readonly Place[], thing?: Omit<Thing, "at">): Field {
  const elsewhere = (place: Place) => !places.includes(place);

  const feature = (name: string, old: readonly Place[]) => [...old.filter(elsewhere), ...(kind === name ? places : [])];
  const keepsElements = kind === "raised" || kind === "ladder";
  const things = [
    ...(field.things ?? []).filter(({ at }) => elsewhere(at)),
    ...(thing ? places.map((at) => ({ ...thing, at }) as Thing) : []),
  ];
  // A trap or a chest lies on the ground as it is. The channel would otherwise see where a trap is laid.
  if (kind === "trap" || kind === "chest") return { ...field, things };
  if (kind === "secret-door") {
    const open = places.filter((place) => !field.walls.includes(place));
    return { ...withTerrain(field, "wall", open), things };
  }
  return {
    ...field,
    things,
    openDoors: field.openDoors?.filter(elsewhere),
    walls: feature("wall", field.walls),
    raised: feature("raised", field.raised),
    ladders: feature("ladder", field.ladders),
    elements: field.elements.filter(({ at }) => keepsElements || elsewhere(at)),
  };
}
