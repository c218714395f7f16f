import { suffers } from "../../../engine/effects/marks.ts";
import { bearing, turnBetween } from "../../../geometry/geometry.ts";
import { hexes } from "../../../geometry/hexes.ts";
import type { Place } from "../../../geometry/place.ts";
import { asKnownTo } from "../../skirmish/model/fog.ts";
import { isUnseen, opponentsOf } from "../../skirmish/model/unseen.ts";
import { isBeside } from "../model/arena.ts";
import type { SealsPlay } from "../model/events.ts";
import { type Fighter, type Seals, turnOf } from "../model/state.ts";

/** S9: a place is behind somebody if it is more than 120° from where they look. The extra thousandth allows for rounding. */
const BEHIND = 120.001;

export function isBehind(place: Place, target: Fighter): boolean {
  return turnBetween(bearing(hexes, target.at, place), target.facing) > BEHIND;
}

export function facingFrom(from: Place, towards: Place): number {
  return Math.round(bearing(hexes, from, towards) * 1e6) / 1e6;
}

export function face(play: SealsPlay, fighter: Fighter, towards: Place, from: Place = fighter.at): void {
  const facing = facingFrom(from, towards);
  if (facing !== fighter.facing) play.emit({ type: "faced", who: fighter.id, facing });
}

/** The GM or an encounter says where somebody looks. */
export function turn(play: SealsPlay, fighter: Fighter, towards: Place): void {
  play.emit({ type: "turned", who: fighter.id, facing: facingFrom(fighter.at, towards), towards });
}

/** Of two who are equally near, it is the one who entered first. */
export function nearestOpponent(state: Seals, fighter: Fighter): Fighter | undefined {
  const away = ({ at }: Fighter) => hexes.distance(fighter.at, at);
  return opponentsOf(state, fighter).sort((a, b) => away(a) - away(b))[0];
}

/** S9: a combatant starts facing the nearest opponent, or if surprised away from them, unless they have been turned. */
export function takeFirstFacing(play: SealsPlay, fighter: Fighter, isSurprised = false): void {
  const { at, turnedTo = at } = fighter;
  const nearest = nearestOpponent(asKnownTo(play.state, fighter), fighter);
  if (turnedTo !== at) face(play, fighter, turnedTo);
  else if (nearest && isSurprised) face(play, fighter, at, nearest.at);
  else if (nearest) face(play, fighter, nearest.at);
}

/** S9: a combatant turns to follow a visible opponent who steps from one hex beside them to another. */
export function follows(watcher: Fighter, mover: Fighter, from: Place, to: Place): boolean {
  return watcher.side !== mover.side && isBeside(watcher.at, from) && isBeside(watcher.at, to) && !isUnseen(mover);
}

/** S9: the mover faces the way of the step. */
export function turnWithStep(play: SealsPlay, mover: Fighter, from: Place, to: Place): void {
  face(play, mover, to, from);
  for (const other of play.state.combatants) if (follows(other, mover, from, to)) face(play, other, to);
}

/** S9 */
export const AMBUSH = { dice: 1, damage: 2 } as const;

/** S9: the turn's first attack from behind, from invisibility or from hiding. */
export function isAmbush(
  state: Seals,
  attacker: Fighter,
  target: Fighter,
  isFromBehind: boolean = isBehind(attacker.at, target),
): boolean {
  return !turnOf(state).ambushed && (attacker.hidden || suffers(attacker, "invisible") || isFromBehind);
}
