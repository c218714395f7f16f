import { harms, type WithEffects, widestArea } from "../../../engine/effects/effects.ts";
import type { Order } from "../../../engine/game/orders.ts";
import type { Preview } from "../../../engine/game/rule-set.ts";
import type { Spot, Trace } from "../../../engine/game/scene.ts";
import { byName, type Described, type Named } from "../../../engine/names.ts";
import { type Place, parsePlace, spotOf } from "../../../geometry/place.ts";
import { spreads } from "../actions/targets.ts";
import { windUpOf } from "../actions/wind-ups.ts";
import type { SkirmishEvent } from "../model/events.ts";
import { layout } from "../model/field.ts";
import { byId, type Combatant, type Skirmish, sideNumberOf } from "../model/state.ts";
import { isUnseen, knownTo } from "../model/unseen.ts";

type Caster = Combatant & { readonly spells: readonly (Named & WithEffects & { readonly windUp?: boolean })[] };

type IsInArea<State> = (state: State, centre: Place, to: Place, area: number) => boolean;

/** The events that leave a mark on the map, as far as quest and seals agree on their fields. */
type Traceable =
  | SkirmishEvent
  | { type: "moved"; who: number; to: Place }
  | { type: "attacked" | "potion-given"; who: number; target: number }
  | { type: "cast"; who: number; spell: string; at: Place };

/** Whatever the unseen do, or is done to them, leaves no trace, since it would show where they are. */
export function traceOf<State extends Skirmish<Caster>>(
  state: State,
  event: Traceable,
  isInArea: IsInArea<State>,
  /** The places that a move enters. */
  path?: readonly Place[],
): Trace[] {
  if (!("who" in event) || state.phase === "setup") return [];
  const actor = byId(state, event.who);
  if (isUnseen(actor)) return [];
  const from = spotOf(actor.at);
  const arrow = (kind: "move" | "blow" | "help", to: Place): Trace[] =>
    to === actor.at
      ? []
      : [{ kind, actor: actor.name, side: sideNumberOf(actor), from, to: spotOf(to), path: path?.map(spotOf) }];

  switch (event.type) {
    case "moved":
      return arrow("move", event.to);
    case "wind-up-struck":
      return [{ kind: "area", harmful: true, places: windUpOf(state, actor)?.places.map(spotOf) ?? [] }];
    case "placed":
      return event.by === "push" || event.by === "pull" ? arrow("move", event.at) : [];
    case "life-changed":
      return event.by === "gm" ? [] : [{ kind: "life", actor: actor.name, at: from, change: event.life - actor.life }];
    case "attacked":
    case "potion-given": {
      const target = byId(state, event.target);
      return isUnseen(target) ? [] : arrow(event.type === "attacked" ? "blow" : "help", target.at);
    }
    case "cast": {
      const spell = byName(event.spell, actor.spells);
      const target = state.combatants.find(({ id }) => "target" in event && id === event.target);
      // The places of a wind-up stay marked until it strikes.
      if (!spell || spell.windUp || (target && isUnseen(target))) return [];
      const harmful = harms(spell);
      const places = areaOf(state, spell, event.at, isInArea);
      const area: Trace[] = places.length > 0 ? [{ kind: "area", harmful, places }] : [];
      return [...area, ...arrow(harmful ? "blow" : "help", event.at)];
    }
    default:
      return [];
  }
}

/** The combatants whom the channel knows of, and then their spells. */
export function facesOf(state: Skirmish<Combatant & { readonly spells: readonly Described[] }>): Described[] {
  const known = state.combatants.filter(({ hidden }) => !hidden);
  return [...known.map(({ name, block }) => ({ name, icon: block.icon })), ...known.flatMap(({ spells }) => spells)];
}

/** The places that a spell covers if it is cast at one. There are none unless it spreads. */
function areaOf<State extends Skirmish>(
  state: State,
  spell: WithEffects,
  at: Place,
  isInArea: IsInArea<State>,
): Spot[] {
  const widest = widestArea(spell.effects);
  return widest === 0
    ? []
    : layout(state.field)
        .floor.filter((place) => isInArea(state, at, place, widest))
        .map(spotOf);
}

/**
 * What each option of a caster's spells would cover. Its target is a combatant's exact name, or else a place.
 * Spells that spread as far share their previews.
 */
export function castPreviewer<State extends Skirmish<Caster>>(
  state: State,
  caster: Caster,
  isInArea: IsInArea<State>,
): (cast: Order<"cast">) => Preview {
  const previews = new Map<string, Preview>();
  const previewAt = (spell: WithEffects, target: string): Preview => {
    const at = byName(target, knownTo(state, caster))?.at ?? parsePlace(target, state.field);
    const area = at === undefined ? [] : areaOf(state, spell, at, isInArea);
    return area.length > 0 ? { area } : {};
  };
  return ({ spell: name, target = caster.name }) => {
    const spell = byName(name, caster.spells);
    if (!spell || !spreads(spell)) return {};
    const key = `${widestArea(spell.effects)} ${target}`;
    const preview = previews.get(key) ?? previewAt(spell, target);
    previews.set(key, preview);
    return preview;
  };
}
