import { isSameAction } from "../../engine/game/first-option.ts";
import type { Action } from "../../engine/game/orders.ts";
import type { Option } from "../../engine/game/rule-set.ts";
import type { QuickLevel } from "../../engine/levels.ts";
import { say } from "../../engine/phrase.ts";
import { placeName } from "../../geometry/place.ts";
import { canWalkTo } from "../skirmish/model/field.ts";
import { isAsleep, isInSight } from "../skirmish/model/fog.ts";
import { type Combatant, isOfParty, type Skirmish } from "../skirmish/model/state.ts";
import { opponentsOf } from "../skirmish/model/unseen.ts";
import { checkExploring } from "./exploring.ts";
import { knownOf, type PlainGame } from "./game.ts";
import { nextStep } from "./ways.ts";

// What is offered under fog, and what the autopilot picks.

export function chooseInFog(game: PlainGame, state: Skirmish, actor: Combatant, level?: QuickLevel): Action {
  if (isResting(game, state, actor)) return { verb: "pass", actor: actor.name };
  if (actor.side === "enemies") return chooseAmongTheAwake(game, state, actor, level);
  // When the bot stands in for a player who is away, it does not send the whole party exploring.
  if (!checkExploring(game, state, actor))
    return { verb: actor.standIn?.owner === null ? "pass" : "explore", actor: actor.name };
  const known = knownOf(game, state);
  const usual = game.rules.choose(known, level, actor.name);
  return (usual.verb === "pass" && wayRound(game, known, actor)) || usual;
}

/**
 * A skilled enemy plans with their allies in mind, which would tell how many are asleep in the fog. So they choose as
 * if those were not there.
 */
function chooseAmongTheAwake(game: PlainGame, state: Skirmish, enemy: Combatant, level?: QuickLevel): Action {
  const isAway = (other: Combatant) => other !== enemy && isAsleep(state, other) && !isInSight(state, other);
  if (level !== "novice" && state.combatants.some(isAway)) {
    const awake = { ...state, combatants: state.combatants.filter((other) => !isAway(other)) };
    game.forget(awake, () => true);
    const action = game.rules.choose(awake, level, enemy.name);
    // The sleepers still take up room, which a move, a wall or a monster might need.
    const isFree = action.verb === "move" && !state.combatants.some(({ at }) => placeName(at) === action.to);
    if (isFree || action.verb === "attack" || action.verb === "pass") return action;
  }
  return game.rules.choose(state, level, enemy.name);
}

/** One who is asleep may still be asked for a reaction. */
export function isResting({ rules }: PlainGame, state: Skirmish, actor: Combatant): boolean {
  return isAsleep(state, actor) && state.phase === "fight" && !rules.standing(state).waitingFor;
}

/** With no known way to any enemy in sight, there may be one through the fog. */
function wayRound(game: PlainGame, known: Skirmish, hero: Combatant): Action | undefined {
  const foes = opponentsOf(known, hero);
  const isCutOff = foes.length > 0 && foes.every(({ at }) => !canWalkTo(known.field, at, hero.at));
  return isCutOff && isOfParty(hero) ? nextStep(game, known, hero) : undefined;
}

/** All of an enemy's options are secret, since they would tell of the ground and of their allies. */
export function optionsInFog(game: PlainGame, state: Skirmish, actor: Combatant): Option[] {
  const options = withFirstInFog(game, state, actor);
  return actor.side === "enemies" ? options.map((option) => ({ ...option, secret: true })) : options;
}

function withFirstInFog(game: PlainGame, state: Skirmish, actor: Combatant): Option[] {
  const known = actor.side === "heroes" ? knownOf(game, state) : state;
  const options = game.rules.options(known, actor.name);
  const firstOf = (first: Option, others: readonly Option[] = options): Option[] => [
    { ...first, first: true },
    ...others
      .filter(({ action }) => !isSameAction(action, first.action))
      .map((option) => ({ ...option, first: false })),
  ];
  if (isResting(game, state, actor))
    return firstOf({ action: { verb: "pass", actor: actor.name }, label: say("label-keep-waiting") });
  if (!checkExploring(game, state, actor)) {
    // Exploring also walks along the walls, and takes the whole party.
    const others = options.filter(({ label }) => label?.key !== "label-to-wall");
    return firstOf({ action: { verb: "explore", actor: actor.name } }, others);
  }
  const isIdle = options.some(({ first, action }) => first && action.verb === "pass");
  const step = isIdle ? wayRound(game, known, actor) : undefined;
  const listed = step?.verb === "move" && options.find(({ action }) => isSameAction(action, step));
  return listed
    ? firstOf({ action: listed.action, secret: listed.secret, variant: "errand", label: say("label-way-round") })
    : options;
}
