import type { Action } from "../../engine/game/orders.ts";
import { UNREACHABLE } from "../../geometry/layout.ts";
import { type Place, placeName } from "../../geometry/place.ts";
import { distance, type Field, isConcealed, placesOf, reliefFor, thingAt } from "../skirmish/model/field.ts";
import { edgesOf } from "../skirmish/model/fog.ts";
import { hasLava } from "../skirmish/model/lava.ts";
import { type Combatant, isOfParty, occupantOf, partyOf, type Skirmish, stands } from "../skirmish/model/state.ts";
import { wayOnFor } from "../skirmish/tactics/way-on.ts";
import type { PlainGame } from "./game.ts";

// Where the party explores next. Every state here is the fight as the party knows it.

/** Nobody gets further ahead of the hindmost than one step for each walker, plus this many. */
const SLACK = 1;

/** A hero's next move with the party, or a pass to let the others catch up. It is `undefined` if there is nowhere to go. */
export function nextStep(game: PlainGame, known: Skirmish, hero: Combatant): Action | undefined {
  const walkers = partyOf(known).filter((each) => stands(each) && each.block.move > 0);
  // All head for the goal that is nearest to the first walker, or they would pull different ways.
  const goal = walkers.reduce<Place | undefined>((found, { at }) => found ?? nextGoal(known, at), undefined);
  if (goal === undefined) return undefined;
  const relief = reliefFor(known.field);
  const left = (place: Place) => relief.steps(place, goal);
  if (left(hero.at) >= UNREACHABLE) return undefined;
  const others = walkers.filter((each) => each !== hero && left(each.at) < UNREACHABLE).map(({ at }) => left(at));
  // A door or a chest is for a hero to open, and not for an ally or a monster.
  const least = Math.max(isOfParty(hero) ? 0 : 2, Math.max(0, ...others) - walkers.length - SLACK);
  let best = hero.at;
  for (const place of game.reachOf(known, hero)) {
    if (left(place) >= least && left(place) < left(best) && !hurts(known.field, place)) best = place;
  }
  return best === hero.at
    ? { verb: "pass", actor: hero.name }
    : { verb: "move", actor: hero.name, to: placeName(best) };
}

function hurts(field: Field, place: Place): boolean {
  const thing = thingAt(field, place);
  return thing?.kind === "lava" || (thing?.kind === "trap" && !isConcealed(thing));
}

/** Whether a hero's only way on is through lava, which is for their own player to take. */
export function mustWade(game: PlainGame, known: Skirmish, hero: Combatant): boolean {
  return !nextStep(game, known, hero) && isLavaNext(known, hero);
}

export function isLavaNext(known: Skirmish, hero: Combatant): boolean {
  return hasLava(known.field) && wayOnFor(known, hero)?.kind === "lava";
}

/** The flag if there is a way to it, or else the nearest lead, or else the nearest chest or edge of what is known. */
function nextGoal(known: Skirmish, from: Place): Place | undefined {
  const { field, fog, goal } = known;
  const [flag, relief] = [goal?.reach, reliefFor(field)];
  const nearest = (places: readonly Place[], further: (place: Place) => number = () => 0) => {
    let [best, least] = [undefined as Place | undefined, UNREACHABLE];
    for (const place of places) {
      const steps = relief.steps(place, from) + further(place);
      if (steps < least && !occupantOf(known, place) && !hurts(field, place)) [best, least] = [place, steps];
    }
    return best;
  };
  const chests = placesOf(field, "chest");
  return (
    nearest(flag === undefined ? [] : [flag]) ??
    nearest(fog?.leads ?? []) ??
    nearest([...chests, ...edgesOf(field)], (place) => (flag === undefined ? 0 : distance(field, place, flag)))
  );
}
