import type { Option } from "../../../engine/game/rule-set.ts";
import { say } from "../../../engine/phrase.ts";
import { PLACES, type Place, parsePlace, placeName } from "../../../geometry/place.ts";
import { distance, placesOf } from "../model/field.ts";
import { type Combatant, isOfParty, type Skirmish, stands } from "../model/state.ts";
import { isEngaged, isSeenBy } from "../model/unseen.ts";
import { doorsAhead } from "./way-on.ts";

// How the options of quest and seals explain themselves.

const MOST_ERRANDS_OF_A_KIND = 4;

/** Opponents first, and among them the one to be defeated, and then the nearer first. */
export function goalsOf<C extends Combatant>(state: Skirmish<C>, mover: C): C[] {
  const rank = ({ id, side, at }: C) =>
    (side === mover.side ? PLACES : id === state.goal?.defeat ? -PLACES : 0) + distance(state.field, mover.at, at);
  return state.combatants
    .filter((other) => other !== mover && stands(other) && isSeenBy(mover, other))
    .filter(({ name }) => parsePlace(name, state.field) === undefined)
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * A move up to somebody. A shooter is offered getting in range of an opponent instead, by the move `inRange`,
 * and nothing if they are in range already.
 */
export function approachOptions(
  state: Skirmish,
  mover: Combatant,
  goal: Combatant,
  walk: Option,
  shooter?: { inRange?: Option },
): Option[] {
  // Whoever has an opponent next to them seldom means to walk off to another.
  const approach: Option = {
    ...walk,
    variant: "approach",
    about: goal.name,
    rare: isEngaged(state, mover) || goal.side === mover.side,
  };
  if (!shooter || goal.side === mover.side) return [approach];
  const label = say("label-get-in-range", { name: goal.name });
  const instead = shooter.inRange && { ...shooter.inRange, variant: "approach" as const, about: goal.name, label };
  return [...(instead ? [instead] : []), { ...approach, unlisted: true }];
}

/** Moves towards the place that is the goal, the doors ahead, and the chests. `stopFor` gives where one would end. */
export function errandOptions(
  state: Skirmish,
  mover: Combatant,
  stopFor: (goal: Place) => Place | undefined,
): Option[] {
  if (!isOfParty(mover)) return [];
  const away = (place: Place) => distance(state.field, mover.at, place);
  const flag = state.goal?.reach;
  const doors = doorsAhead(state, mover.at).slice(0, MOST_ERRANDS_OF_A_KIND);
  const chests = placesOf(state.field, "chest");
  const errands = new Set(
    [flag ?? [], doors, chests.sort((a, b) => away(a) - away(b)).slice(0, MOST_ERRANDS_OF_A_KIND)].flat(),
  );
  return [...errands].flatMap((goal): Option[] => {
    const stop = stopFor(goal);
    if (stop === undefined) return [];
    const [to, place] = [placeName(stop), placeName(goal)];
    const toThing = doors.includes(goal) ? say("label-to-door", { place }) : say("label-to-chest", { place });
    return [
      {
        action: { verb: "move", actor: mover.name, to },
        variant: "errand",
        about: place,
        label: goal === flag ? say("label-to-goal") : toThing,
        note: say("note-stops-at", { place: to }),
      },
    ];
  });
}
