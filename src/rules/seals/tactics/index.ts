import { placeName } from "../../../board/place.ts";
import type { Action } from "../../../engine/orders.ts";
import { POTION } from "../../skirmish/life.ts";
import { opponentsOf } from "../../skirmish/unseen.ts";
import { reloadable } from "../combat/pistols.ts";
import { checkPotion, POTION_LIFE } from "../combat/potions.ts";
import { sealsOf } from "../effects/active-seals.ts";
import { lifeLost } from "../effects/damage.ts";
import { checkConcentrating, isConcentrating } from "../magic/concentration.ts";
import { checkSummoning } from "../magic/summoning.ts";
import type { Fighter, Question, Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";
import { stayingPut } from "../movement/routes.ts";
import { attackAction } from "../turns/attack-options.ts";
import { awaitedOf } from "../turns/turns.ts";
import { bestAttacksFrom } from "./attacks.ts";
import { bestCast, bestUpkeep } from "./magic.ts";
import { bestPlace } from "./positioning.ts";
import { AN_ACTION, worthOfHealing } from "./worth.ts";

export function choose(state: Seals): Action {
  const fighter = awaitedOf(state);
  if (!fighter) throw new Error("Nobody is awaited");
  const actor = fighter.name;
  if (state.question) return { verb: "react", actor, choice: isWorthIt(state.question) ? "yes" : "no" };
  if (!checkPotion(fighter) && worthOfHealing(fighter, POTION_LIFE) > 4 * AN_ACTION) {
    return { verb: "use", actor, what: POTION };
  }
  if (!checkSummoning(state, fighter)) return { verb: "summon", actor };
  const foes = opponentsOf(state, fighter);
  const [pistol] = reloadable(fighter);
  const otherwise: Action = pistol ? { verb: "reload", actor, weapon: pistol.name } : { verb: "pass", actor };
  // With nobody in sight, seals are left to lapse, so that two invisible sides do not wait for each other.
  if (foes.length === 0) return otherwise;
  const to = bestPlace(state, fighter, foes);
  if (to !== undefined) return { verb: "move", actor, to: placeName(to) };
  return bestAction(state, fighter, foes) ?? otherwise;
}

/** A block is kept only from a hit that does nothing. */
function isWorthIt(question: Question): boolean {
  return question.kind === "opportunity" || lifeLost(question.hit.damage) > 0 || question.hit.effects.length > 0;
}

function bestAction(state: Seals, fighter: Fighter, foes: Fighter[]): Action | undefined {
  const actions = actionsLeft(fighter);
  const { strike, worth } = bestAttacksFrom(state, fighter, foes, stayingPut(fighter), actions);
  const upkeep = bestUpkeep(state, fighter, foes);
  if (upkeep?.action.verb === "release") return upkeep.action;
  const cast = bestCast(state, fighter, foes);
  if (cast && isConcentrating(state)) return cast.action;
  if ((upkeep || cast) && !checkConcentrating(state, fighter)) {
    const worthGivenUp = worth - bestAttacksFrom(state, fighter, foes, stayingPut(fighter), actions - 1).worth;
    if ((upkeep?.worth ?? 0) + (cast?.worth ?? 0) > worthGivenUp) return (upkeep ?? cast)?.action;
  }
  const isBetterToReload =
    strike?.weapon.kind === "knuckles" && worth < actions * AN_ACTION && fighter.unloaded.length > 0;
  return strike && !isBetterToReload ? attackAction(state, strike) : undefined;
}

/** Each hex in reach is weighed with each weapon, aim and seal against each foe, and each seal's area at each target. */
export function effort(state: Seals): number {
  const fighter = awaitedOf(state);
  const count = state.combatants.length;
  if (!fighter || state.question) return 20 + count;
  const foes = opponentsOf(state, fighter).length;
  const steps = stepsLeft(fighter);
  const reach = Math.min(state.field.columns * state.field.rows, 3 * steps * (steps + 1) + 1);
  const attacks = fighter.weapons.length * (Math.max(0, actionsLeft(fighter)) + 1);
  const seals = [...fighter.spells, ...sealsOf(state, fighter).map(({ seal }) => seal)];
  const effects = seals.reduce((sum, seal) => sum + seal.effects.length, 0);
  return Math.ceil(50 + reach * 2 + (reach * foes * (attacks + seals.length)) / 4 + (effects * count * count) / 4);
}
