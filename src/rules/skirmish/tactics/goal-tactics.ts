import type { Action } from "../../../engine/game/orders.ts";
import type { QuickLevel } from "../../../engine/levels.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { type Place, parsePlace } from "../../../geometry/place.ts";
import { isInDanger } from "../actions/wind-ups.ts";
import { subjectOf } from "../ending/goals.ts";
import { canWalkTo, distance, layout } from "../model/field.ts";
import type { Footing } from "../model/footing.ts";
import { isLava } from "../model/lava.ts";
import { type Combatant, isOfParty, named, partyOf, type Skirmish, stands } from "../model/state.ts";
import { isEngaged, opponentsOf } from "../model/unseen.ts";
import { moveTo } from "./conduct.ts";
import { chestFor, holdOut } from "./errands.ts";
import { follow, type Legs, wayOnFor } from "./way-on.ts";

/** What playing for a goal needs of a game. */
export interface Means extends Legs {
  attackOn(target: Combatant): Action | undefined;
  footing(): Footing;
}

/** Bends what the autopilot would do in a plain fight towards the goal, or the way on. Healing, spells and reactions stay as they are. */
export function forGoal(state: Skirmish, actor: Combatant, level: QuickLevel, usual: Action, means: Means): Action {
  const { goal } = state;
  if (usual.verb === "react") return usual;
  const isIdle = usual.verb === "move" || usual.verb === "pass";
  const way = isIdle ? wayOnFor(state, actor, means.footing) : undefined;
  if (way) return follow(state, actor, way, means);
  const isSkilledHero = level === "skilled" && isOfParty(actor);
  const chest = isSkilledHero && isIdle ? chestFor(state, actor) : undefined;
  const toChest = chest === undefined ? undefined : moveTo(actor, means.stopOnWayTo(chest));
  if (toChest) return toChest;
  if (!goal) return usual;

  // Whoever is to be kept standing does not go looking for trouble.
  if (actor.id === goal.protect) return isIdle ? { verb: "pass", actor: actor.name } : usual;

  if (goal.reach !== undefined && isOfParty(actor) && canWalkTo(state.field, actor.at, goal.reach)) {
    const stop = means.stopOnWayTo(goal.reach);
    const isRunner = level === "novice" ? !isEngaged(state, actor) : isNearest(state, actor, goal.reach);
    const runs = isRunner && usual.verb === "attack";
    return (stop === goal.reach || isIdle || runs ? moveTo(actor, stop) : undefined) ?? usual;
  }

  if (isSkilledHero && goal.hold !== undefined && goal.protect === undefined && (isIdle || usual.verb === "attack"))
    return holdOut(state, actor, usual, means.footing());

  // A skilled hero has weighed the goal already, by `urgencyOf`.
  const target = level === "novice" && (isIdle || usual.verb === "attack") ? targetFor(state, actor) : undefined;
  if (!target) return usual;
  const isAway = usual.verb === "move" && distance(state.field, actor.at, target.at) > 1;
  const walk =
    isAway && canWalkTo(state.field, actor.at, target.at) ? moveTo(actor, means.stopOnWayTo(target.at)) : undefined;
  return means.attackOn(target) ?? walk ?? usual;
}

function isNearest(state: Skirmish, hero: Combatant, place: Place): boolean {
  const steps = ({ at }: Combatant) => layout(state.field).steps(at, place);
  return partyOf(state).every((other) => !stands(other) || steps(other) >= steps(hero));
}

/** Heroes go for the one to be defeated, or whoever is next to their ward. Enemies have their intents. */
function targetFor(state: Skirmish, actor: Combatant): Combatant | undefined {
  if (actor.side === "enemies") return undefined;
  const foes = opponentsOf(state, actor);
  const ward = subjectOf(state, "protect");

  const threat = ward && foes.find(({ at }) => distance(state.field, at, ward.at) <= 1);
  return threat ?? foes.find((foe) => foe === subjectOf(state, "defeat"));
}

/** Why an action serves the goal, if it does. */
export function reasonOfGoal(state: Skirmish, action: Action): Phrase | undefined {
  const actor = named(state, action.actor);
  if (action.verb === "move" && isInDanger(state, actor)) return say("why-step-out");
  if (action.verb === "move" && isLava(state.field, actor.at)) return say("why-out-of-lava");
  if (!isOfParty(actor)) return undefined;
  const way = action.verb === "move" || action.verb === "search" ? wayOnFor(state, actor) : undefined;
  if (way) return say(`why-${way.kind === "search" ? "wall" : way.kind}`);
  const to = action.verb === "move" ? parsePlace(action.to, state.field) : undefined;
  const steps = (from: Place, goal: Place) => layout(state.field).steps(from, goal);
  const leadsTo = (goal?: Place) => goal !== undefined && to !== undefined && steps(to, goal) < steps(actor.at, goal);
  if (leadsTo(chestFor(state, actor))) return say("why-chest");
  if (leadsTo(state.goal?.reach)) return say("why-goal-reach");
  if (state.goal?.hold !== undefined && state.goal.protect === undefined && to !== undefined)
    return say("why-goal-hold");
  const target = targetFor(state, actor);
  return target && action.verb === "attack" && action.target === target.name
    ? say("why-goal-target", { name: target.name })
    : undefined;
}
