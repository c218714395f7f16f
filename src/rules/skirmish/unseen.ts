import type { Place } from "../../board/place.ts";
import { suffers } from "../../engine/marks.ts";
import type { ActionVerb, Order } from "../../engine/orders.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import type { Secrets } from "../../engine/rule-set.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { healthOf } from "../../engine/viewer.ts";
import { type AnyPlay, type Combatant, named, occupantOf, onSide, type Side, type Skirmish, stands } from "./state.ts";

/** Opponents know that the invisible are in the fight, but not where. Of the hidden they know nothing. */
export function isUnseen(combatant: Combatant): boolean {
  return combatant.hidden || suffers(combatant, "invisible");
}

export function isSeenBy(side: Side, combatant: Combatant): boolean {
  return combatant.side === side || !isUnseen(combatant);
}

/** Whom a side sees on a place. */
export function seenAt<C extends Combatant>(state: Skirmish<C>, side: Side, place: Place): C | undefined {
  const occupant = occupantOf(state, place);
  return occupant && isSeenBy(side, occupant) ? occupant : undefined;
}

/** The standing opponents who are part of somebody's options, paths, facing and neighbours. */
export function opponentsOf<C extends Combatant>(state: Skirmish<C>, { side }: Combatant): C[] {
  return state.combatants.filter((other) => other.side !== side && stands(other) && !isUnseen(other));
}

/** Everyone whom a side can name. */
export function knownTo<C extends Combatant>(state: Skirmish<C>, side: Side): C[] {
  return state.combatants.filter((other) => other.side === side || !other.hidden);
}

export function knowsOf(viewer: Viewer, combatant: Combatant): boolean {
  return !combatant.hidden || viewer.isGm;
}

/** The GM plays the heroes' opponents, and so does not see an invisible hero. */
export function knowsPlace(state: Skirmish, viewer: Viewer, combatant: Combatant): boolean {
  if (!isUnseen(combatant)) return true;
  if (combatant.side === "enemies") return viewer.isGm;
  return (
    viewer.user !== null &&
    onSide(state, "heroes").some(({ owner, standIn }) => [owner, standIn?.owner].includes(viewer.user))
  );
}

/** `/gm reveal`. */
export function reveal(play: AnyPlay, order: Order<"reveal">): Objection {
  const enemy = named(play.state, order.who);
  if (!enemy.hidden) return refuse("not-hidden", { name: enemy.name });
  play.emit({ type: "revealed", who: enemy.id });
  return undefined;
}

/** A hidden enemy is revealed when no other enemy stands, hidden or not. */
export function revealTheLast(play: AnyPlay): void {
  if (!play.state.combatants.some(({ hidden }) => hidden)) return;
  const [last, other] = onSide(play.state, "enemies").filter(stands);
  if (last?.hidden && !other) play.emit({ type: "revealed", who: last.id });
}

/** Where somebody can go, and whom they can help, depends on where their unseen allies stand. */
const VERBS_THAT_SHOW_ALLIES: readonly ActionVerb[] = ["move", "cast", "use", "release"];

export const SECRETS: Secrets<Skirmish> = {
  lives: true,
  isUnseen: (state, who) => isUnseen(named(state, who)),

  isVeiled(state, { action: { actor, verb }, secret }) {
    const { owner, hidden } = named(state, actor);
    // The GM's options are veiled even while nobody hides, or the veil would announce an ambush.
    return owner === null && !hidden ? VERBS_THAT_SHOW_ALLIES.includes(verb) : verb === "move" && secret === true;
  },

  blur(state, viewer) {
    if (!viewer.isGm) state.late = [];
    if (!viewer.isGm)
      state.field = { ...state.field, things: state.field.things?.filter(({ kind }) => kind !== "trap") };
    const known = state.combatants.filter((combatant) => knowsOf(viewer, combatant));
    // Where lives are told in words, an enemy is taken to have had as many as the sturdiest hero.
    const most = Math.max(1, ...onSide(state, "heroes").map(({ block }) => block.life));
    const guessed = (enemy: Combatant) => {
      const life = Math.ceil(healthOf(enemy.life, enemy.block.life, true).share * most);
      return { ...enemy, life, block: { ...enemy.block, life: most } };
    };
    const isTold = ({ side }: Combatant) => side === "heroes" || viewer.isGm || !viewer.livesInWords;
    // A running fight's order of turns still names the hidden, whom the heroes' autopilot does not see anyway.
    state.combatants = (state.phase === "setup" ? known : state.combatants).map((each) =>
      isTold(each) ? each : guessed(each),
    );
  },

  /** A move up to somebody unseen shows where they stand, and a wait for somebody hidden that they are there. */
  revealsSecret(state, action, viewer, find) {
    const isApproach = action.verb === "move" && !/^[a-z]\d+$/i.test(action.to);
    const typed = isApproach ? action.to : action.verb === "wait" ? action.for : undefined;
    if (typed === undefined) return false;
    const known = state.combatants.filter((combatant) => knowsOf(viewer, combatant));
    const goal = find(typed, known, "combatant");
    return !(goal instanceof Refusal) && (isApproach ? isUnseen(goal) : goal.hidden);
  },
};
