import type { Order } from "../../../engine/game/orders.ts";
import { freshNames } from "../../../engine/names.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import { placeName } from "../../../geometry/place.ts";
import { freePlaces, nearest, seeminglyFree, stepAside } from "../ground/placing.ts";
import type { SkirmishPlay } from "../model/events.ts";
import { isDoor, readPlace, thingAt } from "../model/field.ts";
import { freeName, kindOf, unhidden } from "../model/naming.ts";
import { anyStands, byId, type Combatant, onSide, type Skirmish } from "../model/state.ts";

// Enemies who arrive in a later round, or when a door opens. In the setup they are hidden, and so are fitted with the rest.

export function readDue(state: Skirmish, { round, door, ally }: Order<"spawn">): Combatant["due"] | Refusal {
  if (round === undefined && door === undefined) return undefined;
  if (ally) return refuse("ally-comes-at-once");
  if (state.phase !== "setup") return refuse("already-started");
  const place = door === undefined ? undefined : readPlace(state.field, door);
  if (place instanceof Refusal) return place;
  if (place !== undefined && !isDoor(thingAt(state.field, place)))
    return refuse("no-door-there", { place: placeName(place) });
  return { round, door: place };
}

/** Brings in those whose time has come. Q12: with no enemy left standing, those of a later round come at once. */
export function admitLatecomers<C extends Combatant>(play: SkirmishPlay<C>, admit?: (latecomer: C) => void): void {
  const { state } = play;
  if (!state.late?.length) return;
  const until = anyStands(state, "enemies") ? state.round : Number.POSITIVE_INFINITY;
  const isDue = ({ due: { round, door } = {} }: C) =>
    (round !== undefined && round <= until) || (door !== undefined && !isDoor(thingAt(state.field, door)));
  const standIn = gmsStandIn(state);
  const due = state.late.filter(isDue);
  for (const [index, enemy] of due.entries()) {
    const [at] = freePlaces(state).length > 0 ? nearest(state, seeminglyFree(state), enemy.at) : [];
    if (at === undefined) return;
    const alike = due.slice(index).filter((other) => kindOf(other) === kindOf(enemy));
    const [name = enemy.name] = freshNames(kindOf(enemy), alike.length, unhidden(state));
    freeName(play, name);
    play.emit({ type: "arrived", combatant: { ...enemy, name, at, hidden: false, due: undefined, standIn } });
    stepAside(play, byId(state, enemy.id));
    admit?.(byId(state, enemy.id));
  }
}

/** Whoever plays all the enemies for a GM who is away plays the latecomers too. */
function gmsStandIn(state: Skirmish): Combatant["standIn"] {
  const enemies = onSide(state, "enemies").filter(({ hidden }) => !hidden);
  return enemies.every(({ standIn }) => standIn) ? enemies[0]?.standIn : undefined;
}
