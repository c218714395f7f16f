import { suffers } from "../../../engine/effects/marks.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { Place } from "../../../geometry/place.ts";
import type { AnyPlay } from "./events.ts";
import { distance } from "./field.ts";
import { unhide } from "./naming.ts";
import { type Combatant, named, occupantOf, onSide, type Skirmish, stands } from "./state.ts";

/** Opponents know that the invisible are in the fight, but not where. Of the hidden they know nothing. */
export function isUnseen(combatant: Combatant): boolean {
  return combatant.hidden || suffers(combatant, "invisible");
}

/** A side knows its own, but a user who stands in for the GM is not told of the hidden. */
function isKnownAlly(looker: Combatant, other: Combatant): boolean {
  return other.side === looker.side && !(other.hidden && other !== looker && looker.standIn?.owner);
}

export function isSeenBy(looker: Combatant, combatant: Combatant): boolean {
  return !isUnseen(combatant) || isKnownAlly(looker, combatant);
}

/** Whom somebody sees on a place. */
export function seenAt<C extends Combatant>(state: Skirmish<C>, looker: Combatant, place: Place): C | undefined {
  const occupant = occupantOf(state, place);
  return occupant && isSeenBy(looker, occupant) ? occupant : undefined;
}

/** The standing opponents who are part of somebody's options, paths, facing and neighbours. */
export function opponentsOf<C extends Combatant>(state: Skirmish<C>, { side }: Combatant): C[] {
  return state.combatants.filter((other) => other.side !== side && stands(other) && !isUnseen(other));
}

/** Whether an opponent whom they see stands next to them, or would next to another place. */
export function isEngaged({ combatants, field }: Skirmish, mover: Combatant, at: Place = mover.at): boolean {
  return combatants.some(
    (foe) => foe.side !== mover.side && distance(field, at, foe.at) <= 1 && stands(foe) && !isUnseen(foe),
  );
}

/** Everyone whom somebody can name. */
export function knownTo<C extends Combatant>(state: Skirmish<C>, looker: Combatant): C[] {
  return state.combatants.filter((other) => !other.hidden || isKnownAlly(looker, other));
}

export function knowsOf(viewer: Viewer, combatant: Combatant): boolean {
  return !combatant.hidden || viewer.isGm;
}

/** Where the bot plays all the enemies, a hero who vanishes is no secret from anybody who looks on. */
export function isUnopposed(state: Skirmish, viewer: Viewer, { side }: Combatant): boolean {
  const isPlayedByStandIn = ({ standIn, hidden }: Combatant) => !hidden && standIn?.owner;
  return side === "heroes" && viewer.isAgainstBot === true && !onSide(state, "enemies").some(isPlayedByStandIn);
}

/** A GM who plays the heroes' opponents does not see an invisible hero. */
export function knowsPlace(state: Skirmish, viewer: Viewer, combatant: Combatant): boolean {
  if (!isUnseen(combatant) || isUnopposed(state, viewer, combatant)) return true;
  if (combatant.side === "enemies") return viewer.isGm;
  return (
    viewer.user !== null &&
    onSide(state, "heroes").some(({ owner, standIn }) => [owner, standIn?.owner].includes(viewer.user))
  );
}

/** Only those who play the enemies learn which of them is awaited, or else a hidden one's turn would stand out. */
export function knowsTurnOf(viewer: Viewer, { side, standIn }: Combatant): boolean {
  return side === "heroes" || viewer.isGm || (viewer.user !== null && standIn?.owner === viewer.user);
}

/** `/gm reveal`. */
export function reveal(play: AnyPlay, order: Order<"reveal">): Objection {
  const enemy = named(play.state, order.who);
  if (!enemy.hidden) return refuse("not-hidden", { name: enemy.name });
  unhide(play, enemy);
  return undefined;
}

/** A hidden enemy is revealed when no other enemy stands, hidden or not. */
export function revealTheLast(play: AnyPlay): void {
  if (!play.state.combatants.some(({ hidden }) => hidden)) return;
  const [last, other] = onSide(play.state, "enemies").filter(stands);
  if (last?.hidden && !other) unhide(play, last);
}
