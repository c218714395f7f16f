import type { Place } from "../../board/place.ts";
import { spotOf } from "../../board/place.ts";
import type { WithEffects } from "../../engine/effects.ts";
import { harms } from "../../engine/effects.ts";
import type { Described, Named } from "../../engine/names.ts";
import { byName } from "../../engine/names.ts";
import type { Trace } from "../../engine/scene.ts";
import type { SkirmishEvent } from "./events.ts";
import { layout } from "./field.ts";
import type { Combatant, Skirmish } from "./state.ts";
import { byId, sideNumberOf } from "./state.ts";
import { isUnseen } from "./unseen.ts";

type Caster = Combatant & { readonly spells: readonly (Named & WithEffects)[] };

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
  isInArea: (state: State, centre: Place, to: Place, area: number) => boolean,
): Trace[] {
  if (!("who" in event) || state.phase === "setup") return [];
  const actor = byId(state, event.who);
  if (isUnseen(actor)) return [];
  const from = spotOf(actor.at);
  const arrow = (kind: "move" | "blow" | "help", to: Place): Trace[] =>
    to === actor.at ? [] : [{ kind, side: sideNumberOf(actor), from, to: spotOf(to) }];

  switch (event.type) {
    case "moved":
      return arrow("move", event.to);
    case "placed":
      return event.by === "push" ? arrow("move", event.at) : [];
    case "life-changed":
      return event.by === "gm" ? [] : [{ kind: "life", at: from, change: event.life - actor.life }];
    case "attacked":
    case "potion-given": {
      const target = byId(state, event.target);
      return isUnseen(target) ? [] : arrow(event.type === "attacked" ? "blow" : "help", target.at);
    }
    case "cast": {
      const spell = byName(event.spell, actor.spells);
      const target = state.combatants.find(({ id }) => "target" in event && id === event.target);
      if (!spell || (target && isUnseen(target))) return [];
      const harmful = harms(spell);
      const widest = Math.max(...spell.effects.map(({ area = 0 }) => area));
      const places = layout(state.field).floor.filter(
        (place) => widest > 0 && isInArea(state, event.at, place, widest),
      );
      const area: Trace[] = widest > 0 ? [{ kind: "area", harmful, places: places.map(spotOf) }] : [];
      return [...area, ...arrow(harmful ? "blow" : "help", event.at)];
    }
    default:
      return [];
  }
}

/** Of a combatant whom the channel knows of, or else of one of their spells. */
export function iconOf(
  state: Skirmish<Combatant & { readonly spells: readonly Described[] }>,
  name: string,
): string | undefined {
  const known = state.combatants.filter(({ hidden }) => !hidden);
  const combatant = known.find((each) => each.name === name);
  if (combatant) return combatant.block.icon;
  for (const { spells } of known) for (const spell of spells) if (spell.name === name) return spell.icon;
  return undefined;
}
