// Bends the autopilot's choice, so that an enemy does what it has shown and nobody waits under a blow that is coming.

import { harms, type WithEffects } from "../../../engine/effects/effects.ts";
import type { Action } from "../../../engine/game/orders.ts";
import type { Level } from "../../../engine/levels.ts";
import { byName, type Named } from "../../../engine/names.ts";
import { type Place, parsePlace, placeName } from "../../../geometry/place.ts";
import { isDangerous, isInDanger } from "../actions/wind-ups.ts";
import { chargeOf, conductOf, errandOf } from "../enemies/characters.ts";
import { targetOf } from "../enemies/intents.ts";
import { distance, layout } from "../model/field.ts";
import { isLava } from "../model/lava.ts";
import { type Combatant, named, type Skirmish, stands, takesUpRoom } from "../model/state.ts";
import { isEngaged, opponentsOf } from "../model/unseen.ts";

/** What this needs of a game, for one actor. */
interface Footwork {
  /** Where they can move to now, the cheapest first. */
  reach(): readonly Place[];
  /** Where their move to a place would end. */
  stopOnWayTo(goal: Place): Place | undefined;
  canStrike(from: Place, at: Place): boolean;
  /** Whether a move leaves them the rest of their turn. */
  readonly movesFreely: boolean;
  readonly hasMoved: boolean;
  /** Whether they could go to a marked place, strike from there, and still leave it in this turn. */
  canDartTo?(place: Place): boolean;
  /** Whether they would rather take the blow on a marked place than spend their turn leaving it. */
  standsFast?(): boolean;
}

/** `choose` is the autopilot's own choice, if it is to go for some of its foes. */
export function inCharacter<C extends Combatant>(
  state: Skirmish<C>,
  actor: C,
  level: Level,
  choose: (foes: C[]) => Action,
  feet: Footwork,
): Action {
  const foes = opponentsOf(state, actor);
  const action =
    actor.side === "enemies" ? asShown(state, actor, targetOf(state, actor, level), foes, choose, feet) : choose(foes);
  if (isLava(state.field, actor.at)) return outOfLava(state, actor, action, feet);
  const roomy =
    actor.side === "enemies" && state.round % 2 === 0 ? makingRoom(state, actor, foes, action, feet) : action;
  return state.windUps?.length ? warily(state, actor, roomy, feet) : roomy;
}

/** Fallen heroes fill a doorway if the way round them takes more steps than this, and one more for each of them. */
const WAY_ROUND = 3;
/** After this round an enemy also makes room where that costs them an attack or their turn. Their blows may never get through. */
const LAST_ROUND_OF_PRESSING = 15;

/**
 * Nobody can stop on a fallen hero, so with some in a doorway and both sides pressing up to them, nobody would ever reach
 * anybody. In every second round the enemies stand back from there.
 */
function makingRoom(
  state: Skirmish,
  enemy: Combatant,
  foes: readonly Combatant[],
  action: Action,
  feet: Footwork,
): Action {
  const { field } = state;
  const isPressing = state.round <= LAST_ROUND_OF_PRESSING;
  if (isPressing && !feet.movesFreely) return action;
  const stays = action.verb === "pass" || (action.verb === "attack" && !isPressing);
  const to = action.verb === "move" ? parsePlace(action.to, field) : stays ? enemy.at : undefined;
  const bodies = to === undefined ? [] : bodiesBeside(state, to);
  if (to === undefined || bodies.length === 0 || isEngaged(state, enemy, to)) return action;
  if (isPressing && foes.some(({ at }) => feet.canStrike(to, at))) return action;
  const isBeside = (place: Place) => bodies.some((body) => distance(field, body, place) === 1);
  const isAcross = ({ at }: Combatant) =>
    isBeside(at) && layout(field).path(to, at, WAY_ROUND + bodies.length, bodies).length === 0;
  if (!foes.some(isAcross)) return action;
  const back = isBeside(enemy.at) ? feet.reach().find((place) => !isBeside(place)) : undefined;
  return moveTo(enemy, back) ?? (action.verb === "attack" ? action : { verb: "pass", actor: enemy.name });
}

/** The places of the fallen heroes who lie next to a place, and of those who lie next to them in turn. */
function bodiesBeside({ combatants, field }: Skirmish, place: Place): Place[] {
  const chain = [place];
  for (const from of chain) {
    for (const each of combatants) {
      if (stands(each) || !takesUpRoom(each) || chain.includes(each.at)) continue;
      if (distance(field, from, each.at) === 1) chain.push(each.at);
    }
  }
  return chain.slice(1);
}

/** Where moving is free, that waits until the rest of the turn is done. */
function outOfLava(state: Skirmish, actor: Combatant, action: Action, feet: Footwork): Action {
  if (action.verb === "move" || (feet.movesFreely && action.verb !== "pass")) return action;
  const [reach, foes] = [feet.reach(), opponentsOf(state, actor)];
  return moveTo(actor, reach.find((from) => foes.some(({ at }) => feet.canStrike(from, at))) ?? reach[0]) ?? action;
}

function asShown<C extends Combatant>(
  state: Skirmish<C>,
  enemy: C,
  target: C | undefined,
  foes: C[],
  choose: (foes: C[]) => Action,
  feet: Footwork,
): Action {
  const pass: Action = { verb: "pass", actor: enemy.name };
  /** Whoever cannot get a step closer turns on those who are at hand. */
  const towards = (goal: Place): Action => {
    const move = moveTo(enemy, feet.stopOnWayTo(goal));
    if (move || feet.hasMoved) return move ?? pass;
    const other = choose(foes);
    return other.verb === "move" && feet.movesFreely ? pass : other;
  };

  const errand = errandOf(state, enemy);
  if (errand) return towards(errand.at);

  if (!target) {
    const charge = chargeOf(state, enemy);
    if (!charge) return choose(foes);
    const isAway = distance(state.field, enemy.at, charge.at) > 1;
    return moveTo(enemy, isAway ? feet.stopOnWayTo(charge.at) : undefined) ?? pass;
  }

  const aimed = moveTo(enemy, backAway(state, enemy, target, foes, feet)) ?? choose([target]);
  const isIdle = aimed.verb === "pass" && !feet.hasMoved && !feet.canStrike(enemy.at, target.at);
  // If they would also pass with all foes to choose from, they are waiting on purpose.
  return isIdle && choose(foes).verb !== "pass" ? towards(target.at) : aimed;
}

/**
 * In a game where a move takes the turn, a skirmisher backs away only in every second round, or nobody on foot would
 * ever catch them.
 */
function backAway(
  { field, round }: Skirmish,
  enemy: Combatant,
  target: Combatant,
  foes: readonly Combatant[],
  feet: Footwork,
): Place | undefined {
  if (!conductOf(enemy).backsAway || (feet.movesFreely ? feet.hasMoved : round % 2 === 1)) return undefined;
  const room = (place: Place) => Math.min(...foes.map(({ at }) => distance(field, place, at)));
  if (room(enemy.at) > 1) return undefined;
  const posts = feet.reach().filter((place) => room(place) > 1 && feet.canStrike(place, target.at));
  return posts.sort((a, b) => room(b) - room(a))[0];
}

/** Steps out of a marked place, and into none. Where moving is free, that waits until the rest of the turn is done. */
function warily(state: Skirmish, actor: Combatant, action: Action, feet: Footwork): Action {
  const isSafe = (place: Place) => !isDangerous(state, actor, place);
  const to = action.verb === "move" ? parsePlace(action.to, state.field) : undefined;
  if (to !== undefined && (isSafe(to) || feet.canDartTo?.(to))) return action;
  if (to !== undefined && to === state.goal?.reach && actor.side === "heroes") return action;
  const mustLeave = isInDanger(state, actor) && (!feet.movesFreely || action.verb === "pass" || to !== undefined);
  if (to === undefined && (!mustLeave || (action.verb !== "pass" && feet.standsFast?.()))) return action;

  const safe = feet.reach().filter(isSafe);
  if (to === undefined) {
    const foes = feet.movesFreely ? [] : opponentsOf(state, actor);
    const post = safe.find((from) => foes.some(({ at }) => feet.canStrike(from, at)));
    return moveTo(actor, post ?? safe[0]) ?? action;
  }
  const steps = (place: Place) => layout(state.field).steps(place, to);
  const [nearest] = safe
    .filter((place) => mustLeave || steps(place) < steps(actor.at))
    .sort((a, b) => steps(a) - steps(b));
  return moveTo(actor, nearest) ?? (mustLeave ? action : { verb: "pass", actor: actor.name });
}

export function moveTo({ name }: Combatant, to: Place | undefined): Action | undefined {
  return to === undefined ? undefined : { verb: "move", actor: name, to: placeName(to) };
}

/**
 * Whether an enemy's action keeps to their target: any harm that it does includes the target, and a move leads no
 * farther away.
 */
export function keepsToIntent(
  state: Skirmish<Combatant & { readonly spells: readonly (Named & WithEffects)[] }>,
  action: Action,
): boolean {
  const actor = named(state, action.actor);
  if (actor.side !== "enemies" || actor.hidden || action.verb === "react") return true;
  const target = targetOf(state, actor);
  if (!target) return false;
  const placeOf = (aim: string) => byName(aim, state.combatants)?.at ?? parsePlace(aim, state.field) ?? actor.at;
  const steps = (from: Place) => layout(state.field).steps(from, target.at);
  switch (action.verb) {
    case "attack":
      return action.target === target.name;
    case "cast": {
      const spell = byName(action.spell, actor.spells);
      const away = distance(state.field, placeOf(action.target ?? actor.name), target.at);
      return !spell || !harms(spell) || spell.effects.some(({ area = 0 }) => away <= area);
    }
    case "move":
      return steps(placeOf(action.to)) <= steps(actor.at);
    default:
      return action.verb !== "pass";
  }
}
