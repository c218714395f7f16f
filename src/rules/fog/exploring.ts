import { NO_CONTENT } from "../../engine/content.ts";
import { decide } from "../../engine/game/decide.ts";
import type { Action, Order } from "../../engine/game/orders.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";
import { CHANNEL } from "../../engine/viewer.ts";
import type { Place } from "../../geometry/place.ts";
import { reliefFor } from "../skirmish/model/field.ts";
import { isAsleep } from "../skirmish/model/fog.ts";
import { hasLava } from "../skirmish/model/lava.ts";
import { type Combatant, isOfParty, named, type Skirmish } from "../skirmish/model/state.ts";
import { follow, wayOnFor } from "../skirmish/tactics/way-on.ts";
import type { FogPlay, RulesWithFog } from "./events.ts";
import { isEnemyInSight, knownOf, type PlainGame } from "./game.ts";
import { narrateInFog } from "./telling.ts";
import { isLavaNext, mustWade, nextStep } from "./ways.ts";

/** One `/explore` takes no more rounds than this. */
const MOST_ROUNDS = 12;

/**
 * `/explore`. It is no rule of its own: it plays the party's moves and passes by the `rules`, and the passes of those who
 * are asleep, until the party has something to hear or somebody else has to decide.
 */
export function explore(game: PlainGame, rules: RulesWithFog, play: FogPlay, { actor }: Order<"explore">): Objection {
  const { state } = play;
  const objection = checkExploring(game, state, named(state, actor));
  if (objection) return objection;
  const starts = state.combatants.filter(({ side }) => side === "heroes").map(({ id, at }) => ({ who: id, from: at }));
  let [hasNews, lastStep] = [false, state.round];
  const emit: FogPlay["emit"] = (event) => {
    hasNews ||= narrateInFog(game, state, event, CHANNEL).length > 0;
    play.emit(event);
  };
  const heeded = { ...play, emit };
  const lastRound = state.round + MOST_ROUNDS;
  const isStuck = () => state.round > lastStep + 1;
  play.emit({ type: "set-out" });
  while (!hasNews && state.round < lastRound && !isStuck()) {
    const action = nextAction(game, state);
    if (!action) break;
    if (action.verb !== "pass") lastStep = state.round;
    // What they remember of the ground may no longer be so.
    if (decide(rules, heeded, action, NO_CONTENT))
      decide(rules, heeded, { verb: "pass", actor: action.actor }, NO_CONTENT);
  }
  const walks = starts.filter(({ who, from }) => state.combatants.some(({ id, at }) => id === who && at !== from));
  play.emit({ type: "halted", walks, ...(isStuck() && { isStuck: true }) });
  // Otherwise a GM would have to pass for those who are asleep, whenever a find has ended the heroes' turn.
  if (state.fog?.restsIn !== state.round) play.emit({ type: "rested" });
  return undefined;
}

export function checkExploring(game: PlainGame, state: Skirmish, actor: Combatant): Objection {
  if (!state.fog) return refuse("explore-needs-fog");
  if (state.phase !== "fight") return refuse("fight-decided");
  if (!isOfParty(actor)) return refuse("explore-needs-hero");
  if (isEnemyInSight(state) || game.rules.standing(state).waitingFor) return refuse("explore-enemy-in-sight");
  return hasLava(state.fog.map) && mustWade(game, knownOf(game, state), actor)
    ? refuse("explore-through-lava")
    : undefined;
}

function nextAction(game: PlainGame, state: Skirmish): Action | undefined {
  const [seat] = state.phase === "fight" && !game.rules.standing(state).waitingFor ? game.rules.awaited(state) : [];
  if (!seat) return undefined;
  const actor = named(state, seat.name);
  if (actor.side === "enemies") return isAsleep(state, actor) ? { verb: "pass", actor: actor.name } : undefined;
  const known = knownOf(game, state);
  const onward = nextStep(game, known, actor);
  if (!onward && isLavaNext(known, actor)) return undefined;
  const step = onward ?? stepOnWayOn(game, known, actor) ?? game.rules.choose(known, "novice", actor.name);
  if (step.verb === "search") return step;
  // A player's potions and spells are not for others to spend.
  return step.verb === "move" ? { verb: "move", actor: actor.name, to: step.to } : { verb: "pass", actor: actor.name };
}

/** A step towards a door, a key or a wall to search. The novice would take it too, but would first drink or summon. */
function stepOnWayOn(game: PlainGame, known: Skirmish, hero: Combatant): Action | undefined {
  const way = wayOnFor(known, hero);
  const reach = () => game.reachOf(known, hero);
  const stopOnWayTo = (goal: Place) => {
    const left = (place: Place) => reliefFor(known.field).steps(place, goal);
    return reach()
      .filter((place) => left(place) < left(hero.at))
      .sort((a, b) => left(a) - left(b))[0];
  };
  return way && follow(known, hero, way, { reach, stopOnWayTo, wades: () => [], canSearch: () => true });
}
