import type { Champion } from "../../../engine/combatants/champions.ts";
import { faceOf } from "../../../engine/combatants/faces.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { byName, freshNames } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import type { Place } from "../../../geometry/place.ts";
import {
  freePlaces,
  givesWay,
  nearest,
  placeTaken,
  seeminglyFree,
  startingPlaces,
  stepAside,
} from "../ground/placing.ts";
import type { SkirmishPlay } from "../model/events.ts";
import { readFloor } from "../model/field.ts";
import { freeName, isNumberedAs, unhidden } from "../model/naming.ts";
import { type Combatant, occupantOf, type Side, type Skirmish, type StatBlock } from "../model/state.ts";
import { TACTIC_NAMES, type Tactic } from "../model/tactics.ts";
import { isUnseen } from "../model/unseen.ts";
import { asChampion } from "./champions.ts";
import { readDue } from "./latecomers.ts";

/** Heroes and enemies enter in one way. This is all that differs between them. */
export interface Arrival<B extends StatBlock> {
  readonly side: Side;
  readonly owner: string | null;
  readonly block: B;
  readonly character?: number;
  readonly count: number;
  readonly name?: string;
  readonly icon?: string;
  readonly at?: string;
  /** A copy is numbered among those of this name, and stands as near to that place as it can. */
  readonly kind?: string;
  readonly near?: string;
  readonly hidden: boolean;
  readonly ally?: boolean;
  readonly due?: Combatant["due"];
  readonly champion?: Champion;
  readonly tactic?: Tactic;
}

/** Who arrives on a `/join` or `/spawn`. `read` checks a stat block that came from outside the packs. */
export function arrivalOf<B extends StatBlock>(
  state: Skirmish,
  order: Order<"join" | "spawn">,
  creatures: readonly B[],
  read: (creature: unknown) => B,
): Arrival<B> | Refusal {
  const joins = order.verb === "join";
  const [own, name] = joins ? [order.saved?.creature, order.character] : [order.oneOff, order.enemy];
  const block = own ? read(own) : byName(name, creatures);
  if (!block) return refuse("content-gone", { name });
  const objection = joins ? checkJoining(state, order) : undefined;
  if (objection) return objection;
  const carried = joins && !own ? withCarried(block, order) : block;
  const champion = joins ? undefined : order.champion;
  const common = { block: asChampion(carried, champion), champion, name: order.name, icon: order.icon, at: order.at };
  const due = joins ? undefined : readDue(state, order);
  if (due instanceof Refusal) return due;
  if (!joins && order.ally) {
    if (order.hidden || order.essential) return refuse("ally-is-no-enemy");
    return { ...common, side: "heroes", owner: null, count: order.count ?? 1, hidden: false, ally: true };
  }
  return joins
    ? { ...common, side: "heroes", owner: order.user.id, character: order.saved?.id, count: 1, hidden: false }
    : {
        ...common,
        side: "enemies",
        owner: null,
        count: order.count ?? 1,
        hidden: due !== undefined || (order.hidden ?? false),
        due,
        tactic: TACTIC_NAMES.find((tactic) => tactic === order.tactic),
      };
}

function withCarried<B extends StatBlock>(block: B, { carries, experience }: Order<"join">): B {
  return { ...block, ...(carries && { coins: carries }), ...(experience && { experience }) };
}

/** Q1. A start that waits for the fitting counts as made. */
function checkJoining({ barred, phase, asked, goal }: Skirmish, { user, at }: Order<"join">): Objection {
  if (barred?.some(({ owner }) => owner === user.id)) return refuse("removed-stays-out");
  if (at === undefined || phase === "aftermath") return undefined;
  if (goal?.reach !== undefined) return refuse("flag-no-shortcut");
  return phase === "fight" || asked ? refuse("latecomer-no-place") : undefined;
}

/** Brings the newcomers in. `complete` adds to each what the game's own rules need. */
export function enter<C extends Combatant>(
  play: SkirmishPlay<C>,
  arrival: Arrival<C["block"]>,
  complete: (newcomer: Combatant<C["block"]>) => C,
): C[] | Refusal {
  const { state } = play;
  const { side, owner, block, character, count, hidden } = arrival;
  const places = checkArrival(state, arrival) ?? placesFor(state, arrival);
  if (places instanceof Refusal) return places;

  const kind = arrival.name ?? arrival.kind ?? block.name;
  const isUnmet = hidden || (state.fog !== undefined && side === "enemies");
  const names =
    arrival.name && count === 1 ? [kind] : freshNames(kind, count, isUnmet ? state.combatants : unhidden(state));
  return places.map((at, index) => {
    const name = names[index] ?? block.name;
    const occupant = occupantOf(state, at);
    freeName(play, name);
    const { life, potions } = block;
    const pinned = arrival.at !== undefined && index === 0;
    const common = {
      id: state.nextId,
      name,
      side,
      owner,
      character,
      ...faceOf(block, arrival.icon),
      life,
      potions,
      gold: 0,
    };
    const combatant = complete({
      ...common,
      ...(arrival.ally && { ally: true }),
      ...(isUnmet && (name !== kind || (state.fog && isNumberedAs(name, block))) && { isNumbered: true }),
      ...(arrival.due && { due: arrival.due }),
      ...(arrival.champion && { champion: arrival.champion }),
      ...(arrival.tactic && { tactic: arrival.tactic }),
      at,
      pinned,
      hidden,
      marks: [],
    });
    play.emit({ type: "entered", combatant });
    if (occupant) stepAside(play, occupant);
    return combatant;
  });
}

/** Those who have yet to arrive have their room already. */
export function checkRoom(
  { combatants, late = [], room = LIMITS.combatantsOnAMap }: Skirmish,
  count: number,
): Objection {
  return combatants.length + late.length + count > room ? refuse("fight-full", { most: room }) : undefined;
}

export function checkArrival(state: Skirmish, { character, count, name }: Arrival<StatBlock>): Objection {
  if (state.phase === "aftermath") return refuse("fight-decided");
  const full = checkRoom(state, count);
  if (full) return full;
  const twin = character !== undefined && state.combatants.find((other) => other.character === character);
  if (twin) return refuse("character-in-fight", { name: twin.name });
  return name && count === 1 && byName(name, unhidden(state)) ? refuse("name-taken", { name }) : undefined;
}

export function placesFor(state: Skirmish, arrival: Arrival<StatBlock>): Place[] | Refusal {
  const { side, count, hidden, near, at = near } = arrival;
  if (freePlaces(state).length < count) return refuse("map-full");
  const free = hidden ? freePlaces(state) : seeminglyFree(state);
  if (at === undefined) return startingPlaces(state, side, free).slice(0, count);

  const asked = readFloor(state.field, at);
  if (asked instanceof Refusal) return asked;
  const occupant = near || count > 1 ? undefined : occupantOf(state, asked);
  if (occupant && !givesWay(state, occupant)) return placeTaken(state, occupant);
  // The channel would see somebody make room for nobody.
  if (occupant && (!hidden || isUnseen(occupant))) return [asked];
  return nearest(state, free, asked).slice(0, count);
}

/** The options of `/spawn` that quest and seals both have a use for. */
export const SPAWN_OPTIONS = [
  "enemy",
  "count",
  "name",
  "icon",
  "at",
  "hidden",
  "ally",
  "champion",
  "tactic",
  "phases",
  "round",
  "door",
] as const;
