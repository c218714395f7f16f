import type { Order } from "../../engine/game/orders.ts";
import type { Secrets } from "../../engine/game/rule-set.ts";
import { subjectOf } from "../skirmish/ending/goals.ts";
import { isAsleep, isInSight } from "../skirmish/model/fog.ts";
import { named, type Skirmish } from "../skirmish/model/state.ts";
import { isEnemyInSight, knownOf, type PlainGame, seesAll } from "./game.ts";

export function secretsInFog(game: PlainGame): Secrets<Skirmish> {
  const { secrets } = game.rules;
  return {
    ...secrets,
    isFogged: ({ fog }) => fog !== undefined,
    reachesIntoFog,
    isUnseen: (state, who) => !isInSight(state, named(state, who)) || Boolean(secrets.isUnseen?.(state, who)),
    revealsSecret: (state, action, viewer, find) =>
      Boolean(secrets.revealsSecret?.(seesAll(state, viewer) ? state : knownOf(game, state), action, viewer, find)),
    blur(state, viewer) {
      if (!seesAll(state, viewer)) forgetBeyondFog(game, state);
      secrets.blur?.(state, viewer);
    },
  };
}

function reachesIntoFog(state: Skirmish, order: Order): boolean {
  if (!state.fog) return false;
  if (order.verb === "spawn" || order.verb === "terrain") return true;
  const who =
    order.verb === "place" ? order.who : order.verb === "move" || order.verb === "cast" ? order.actor : undefined;
  return state.combatants.some(({ name, side }) => name === who && side === "enemies");
}

/**
 * Makes a copy of a fight into the one that the party knows. With an enemy in sight it is then a plain fight, which can
 * be played out. With none there is nothing to play, and the fog stays for the hint to explore.
 */
export function forgetBeyondFog({ rules }: PlainGame, state: Skirmish): void {
  const { fog } = state;
  if (!fog) return;
  const isOpposed = isEnemyInSight(state);
  for (const { id } of state.combatants.filter((each) => !isInSight(state, each))) {
    rules.apply(state, { type: "departed", who: id, why: "removed" });
  }
  Object.assign(state, { field: fog.map, late: undefined, unclaimed: undefined, fog: isOpposed ? undefined : fog });
  if (!subjectOf(state, "defeat")) state.goal &&= { ...state.goal, defeat: undefined };
}

/** The enemies' search counts on nobody who is asleep, and takes the heroes to know their way. */
export function forgetTheAsleep({ rules }: PlainGame, state: Skirmish): void {
  const awaited = rules.awaited(state)[0]?.name;
  for (const { id } of state.combatants.filter((each) => isAsleep(state, each) && each.name !== awaited)) {
    if (id !== state.goal?.defeat) rules.apply(state, { type: "departed", who: id, why: "removed" });
  }
  state.fog = undefined;
}
