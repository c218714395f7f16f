import type { Play, RuleSet } from "../../engine/game/rule-set.ts";
import type { Place } from "../../geometry/place.ts";
import type { SkirmishEvent } from "../skirmish/model/events.ts";
import { layout } from "../skirmish/model/field.ts";
import { byId, type Fog, onSide, type Skirmish } from "../skirmish/model/state.ts";
import type { PlainGame } from "./game.ts";
import { blankMapOf, withSeen } from "./memory.ts";
import { partysView } from "./sight.ts";

export type FogEvent =
  | { type: "fog-set"; isOn: boolean }
  | { type: "sighted" | "woke"; who: number }
  /** `lead` is where the party takes them to be. */
  | { type: "lost-sight"; who: number; lead?: Place }
  /** All who are asleep pass for the rest of the round, because one of them has passed or the party has explored. */
  | { type: "rested" }
  | { type: "set-out" }
  /** `isStuck`: they found nowhere to go, and will look over all the ground that they know once more. */
  | { type: "halted"; walks: readonly { readonly who: number; readonly from: Place }[]; isStuck?: boolean };

export type RulesWithFog = RuleSet<Skirmish, SkirmishEvent | FogEvent>;

export type FogPlay = Play<Skirmish, SkirmishEvent | FogEvent>;

/** As much of any game's event as fog reads. Combatants are given by id. */
export interface AnyEvent {
  readonly type: string;
  readonly who?: number;
  readonly target?: number | null;
  readonly at?: Place;
  readonly to?: Place;
  readonly by?: string;
  readonly isInVain?: boolean;
}

const TYPES: ReadonlySet<string> = new Set(["fog-set", "sighted", "lost-sight", "woke", "rested", "set-out", "halted"]);

export function isFogEvent(event: { type: string }): event is FogEvent {
  return TYPES.has(event.type);
}

/**
 * When fog comes down, the party has already heard of the enemies who are there. If the fight has started, they are all
 * awake.
 */
export function newFog(state: Skirmish): Fog {
  const met = onSide(state, "enemies")
    .filter(({ hidden }) => !hidden)
    .map(({ id }) => id);
  const awake = state.phase === "setup" ? [] : onSide(state, "enemies").map(({ id }) => id);
  const isInView = partysView(state);
  const map = withSeen(blankMapOf(state.field), state.field, isInView);
  const inSight = met.filter((id) => isInView(byId(state, id).at));
  return { map, met, inSight, awake, leads: [] };
}

export function applyFog(state: Skirmish, event: FogEvent): void {
  if (event.type === "fog-set") {
    state.field = { ...state.field, fog: event.isOn || undefined };
    state.fog = event.isOn ? newFog(state) : undefined;
    return;
  }
  const { fog } = state;
  if (!fog) return;
  switch (event.type) {
    case "sighted":
      fog.inSight = [...fog.inSight, event.who];
      if (!fog.met.includes(event.who)) fog.met = [...fog.met, event.who];
      break;
    case "lost-sight":
      fog.inSight = fog.inSight.filter((id) => id !== event.who);
      if (event.lead !== undefined) fog.leads = [...fog.leads, event.lead];
      break;
    case "woke":
      fog.awake = [...fog.awake, event.who];
      break;
    case "rested":
      fog.restsIn = state.round;
      break;
    case "set-out":
      fog.isExploring = true;
      break;
    case "halted":
      fog.isExploring = undefined;
      if (event.isStuck) fog.leads = outOfView(state, layout(fog.map).floor);
  }
}

function outOfView(state: Skirmish, places: readonly Place[]): Place[] {
  const isInView = partysView(state);
  return places.filter((place) => !isInView(place));
}

/** The events after which the heroes' side may stand elsewhere, or be more or fewer. */
const SHIFTS: ReadonlySet<string> = new Set(["moved", "placed", "entered", "returned", "departed", "rematch-began"]);

/** Applies one of the game's own events, and puts on the party's map what they see afterwards. */
export function applyInFog({ rules }: PlainGame, state: Skirmish, fog: Fog, event: SkirmishEvent): void {
  const { field } = state;
  const { type, who, at }: AnyEvent = event;
  const side = state.combatants.find(({ id }) => id === who)?.side;
  const isShown = at !== undefined && isWitnessed(state, event);
  rules.apply(state, event);
  if (type === "moved" || type === "placed" || type === "rematch-began") fog.mover = side;
  if (event.type === "life-changed" && side === "enemies" && event.by === "wound" && !fog.awake.includes(event.who))
    fog.awake = [...fog.awake, event.who];
  if (state.field === field && (side === "enemies" || !SHIFTS.has(type))) return;
  const isInView = partysView(state);
  const isSeen = isShown ? (place: Place) => place === at || isInView(place) : isInView;
  // Before the start nothing is remembered, or a hero who joins and leaves would scout.
  fog.map = withSeen(state.phase === "setup" ? blankMapOf(field) : fog.map, state.field, isSeen);
  fog.leads = fog.leads.filter((place) => !isSeen(place));
}

/** The party knows, wherever it is, of what its heroes do, of a door that one has opened on their way, and of what the GM reveals. */
export function isWitnessed(state: Skirmish, { type, who }: AnyEvent): boolean {
  if (who !== undefined) return byId(state, who).side === "heroes";
  return type === "thing-revealed" || (type === "door-opened" && state.fog?.mover === "heroes");
}
