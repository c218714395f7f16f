import type { Action, ActionVerb } from "../../../engine/game/orders.ts";
import type { Secrets } from "../../../engine/game/rule-set.ts";
import type { Find } from "../../../engine/names.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { CHANNEL, healthOf, type Viewer } from "../../../engine/viewer.ts";
import { parsePlace } from "../../../geometry/place.ts";
import { subjectOf } from "../ending/goals.ts";
import type { SkirmishEvent } from "../model/events.ts";
import { isConcealed, type Thing } from "../model/field.ts";
import { type Combatant, named, onSide, type Skirmish } from "../model/state.ts";
import { isUnopposed, isUnseen, knowsOf, knowsTurnOf } from "../model/unseen.ts";

/** Where somebody can go, and whom they can help, depends on where their unseen allies stand. */
const VERBS_THAT_SHOW_ALLIES: readonly ActionVerb[] = ["move", "cast", "use", "release"];

/** What a chest is taken to hold until it is opened. */
const ANY_CHEST = { kind: "chest", coins: 0, potions: 1 } as const;

export type Apply<State> = (state: State, event: SkirmishEvent<never>) => void;

/** `apply` is the game's own, which knows how to take somebody out of its order of turns. */
export function secretsOf<State extends Skirmish>(apply: Apply<State>): Secrets<State> {
  return {
    lives: true,
    isUnseen: (state, who) => isUnseen(named(state, who)),
    isUnopposed: (state, who, viewer) => isUnopposed(state, viewer, named(state, who)),
    hidesTurnOf: (state, who) => !knowsTurnOf(CHANNEL, named(state, who)),
    isVeiled(state, { action: { actor, verb }, secret }) {
      return named(state, actor).owner === null
        ? VERBS_THAT_SHOW_ALLIES.includes(verb)
        : verb === "move" && secret === true;
    },
    blur(state, viewer) {
      if (viewer.isGm) return;
      forgetTheHidden(state, apply);
      if (viewer.livesInWords) guessLives(state);
    },
    revealsSecret,
  };
}

/** The enemy to defeat stays, even before arriving: the goal has named them, and would be met if they were gone. */
function forgetTheHidden<State extends Skirmish>(state: State, apply: Apply<State>): void {
  const isAnnounced = ({ id }: Combatant) => id === state.goal?.defeat;
  state.late = state.late?.filter(isAnnounced);
  state.field = { ...state.field, things: state.field.things?.filter((thing) => !isConcealed(thing)) };
  for (const { id } of state.combatants.filter((each) => each.hidden && !isAnnounced(each))) {
    apply(state, { type: "departed", who: id, why: "removed" });
  }
}

/** Leaves only what a side sees. Unlike a forecast, a move must not depend on where somebody invisible stands, or an announced enemy will. */
export function forgetAllUnseenBy<State extends Skirmish>(state: State, side: string, apply: Apply<State>): void {
  for (const { id } of state.combatants.filter((each) => each.side !== side && isUnseen(each))) {
    apply(state, { type: "departed", who: id, why: "removed" });
  }
  if (side === "heroes") {
    const things = state.field.things?.flatMap((thing): Thing[] =>
      isConcealed(thing) ? [] : [thing.kind === "chest" ? { at: thing.at, ...ANY_CHEST } : thing],
    );
    state.field = { ...state.field, things: things?.length ? things : undefined };
    state.late = undefined;
    if (!subjectOf(state, "defeat")) state.goal &&= { ...state.goal, defeat: undefined };
  }
  // These tell how many there are or were, and nothing in a running fight reads them.
  Object.assign(state, { departed: [], unclaimed: undefined, absences: undefined });
}

/** Where lives are told in words, an enemy is taken to have had as many as the sturdiest hero. */
function guessLives(state: Skirmish): void {
  const most = Math.max(1, ...onSide(state, "heroes").map(({ block }) => block.life));
  const guessed = (enemy: Combatant) => {
    const life = Math.ceil(healthOf(enemy.life, enemy.block.life, true).share * most);
    return { ...enemy, life, block: { ...enemy.block, life: most } };
  };
  state.combatants = state.combatants.map((each) => (each.side === "heroes" ? each : guessed(each)));
  state.late = state.late?.map(guessed);
}

/** A move up to somebody unseen shows where they stand. */
function revealsSecret(state: Skirmish, action: Action, viewer: Viewer, find: Find): boolean {
  if (action.verb !== "move" || parsePlace(action.to, state.field) !== undefined) return false;
  const known = state.combatants.filter((combatant) => knowsOf(viewer, combatant));
  const goal = find(action.to, known, "combatant");
  return !(goal instanceof Refusal) && isUnseen(goal);
}
