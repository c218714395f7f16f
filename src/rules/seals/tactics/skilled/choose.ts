import type { Action } from "../../../../engine/game/orders.ts";
import { placeName } from "../../../../geometry/place.ts";
import { POTION } from "../../../skirmish/actions/life.ts";
import { reloadable } from "../../combat/pistols.ts";
import { checkPotion, POTION_LIFE } from "../../combat/potions.ts";
import { sealsOf } from "../../effects/active-seals.ts";
import { makesInvisible } from "../../effects/affect.ts";
import { lifeLost } from "../../effects/damage.ts";
import { checkConcentrating, isConcentrating } from "../../magic/concentration.ts";
import { checkSummoning } from "../../magic/summoning.ts";
import type { Seal } from "../../model/content.ts";
import type { Fighter, Question, Seals } from "../../model/state.ts";
import { actionsLeft } from "../../model/stats.ts";
import { stayingPut } from "../../movement/routes.ts";
import { attackAction } from "../../turns/attack-options.ts";
import { awaitedOf } from "../../turns/turns.ts";
import { type AttackPlanner, attackPlanner } from "./attacks.ts";
import { bestCast, bestUpkeep } from "./magic.ts";
import { bestPlace } from "./positioning.ts";
import { pistolBetterThan } from "./reloading.ts";
import { nextInSearch } from "./search.ts";
import { AN_ACTION, worthOfHealing } from "./worth.ts";

export function choose(state: Seals, foes: Fighter[]): Action {
  const fighter = awaitedOf(state);
  if (!fighter) throw new Error("Nobody is awaited");
  const actor = fighter.name;
  if (state.question) return { verb: "react", actor, choice: isWorthIt(state.question) ? "yes" : "no" };
  if (worthOfHealing(fighter, POTION_LIFE) > 4 * AN_ACTION && !checkPotion(fighter)) {
    return { verb: "use", actor, what: POTION };
  }
  if (fighter.deck.length > 0 && !checkSummoning(state, fighter)) return { verb: "summon", actor };

  const attacks = attackPlanner(state, fighter, foes);
  const to = foes.length > 0 ? bestPlace(state, fighter, foes, attacks) : nextInSearch(state, fighter);
  if (to !== undefined) return { verb: "move", actor, to: placeName(to) };
  // With nobody in sight, seals are left to lapse, so that two invisible sides do not wait for each other.
  const action = foes.length > 0 ? bestAction(state, fighter, foes, attacks) : undefined;
  if (action) return action;
  const [pistol] = reloadable(fighter);
  return pistol ? { verb: "reload", actor, weapon: pistol.name } : { verb: "pass", actor };
}

/** It takes every opportunity attack, and blocks every hit that would do anything. */
function isWorthIt(question: Question): boolean {
  return question.kind === "opportunity" || lifeLost(question.hit.damage) > 0 || question.hit.effects.length > 0;
}

function bestAction(state: Seals, fighter: Fighter, foes: Fighter[], attacks: AttackPlanner): Action | undefined {
  const actions = actionsLeft(fighter);
  const { strike, worth } = attacks(stayingPut(fighter), actions);
  const magic = fighter.spells.length > 0 ? bestMagic(state, fighter, foes, attacks) : undefined;
  if (magic) return magic;
  const pistol = strike && pistolBetterThan(state, strike, worth);
  if (pistol) return { verb: "reload", actor: fighter.name, weapon: pistol.name };
  const isBetterToReload =
    strike?.weapon.kind === "knuckles" && worth < actions * AN_ACTION && fighter.unloaded.length > 0;
  return strike && !isBetterToReload ? attackAction(state, strike) : undefined;
}

/** S14: concentrating must be worth more than the action that it takes from the attacks. */
function bestMagic(state: Seals, caster: Fighter, foes: Fighter[], attacks: AttackPlanner): Action | undefined {
  const upkeep = bestUpkeep(state, caster, foes);
  if (upkeep?.action.verb === "release") return upkeep.action;
  if (isConcentrating(state)) return bestCast(state, caster, foes)?.action;
  if (checkConcentrating(state, caster)) return undefined;
  const cast = bestCast(state, caster, foes);
  const [here, actions] = [stayingPut(caster), actionsLeft(caster)];
  const { strike, worth } = attacks(here, actions);
  const worthAfter = attacks(here, actions - 1).worth;
  // S9: an attack ends invisibility, so to somebody who can strike now it is worth only the ambush.
  const isVeil = (seal: Seal, bearer?: number | null) =>
    strike !== undefined && bearer === caster.id && seal.effects.every(makesInvisible);
  const isKeptVeil = sealsOf(state, caster).every(({ seal, target }) => isVeil(seal, target));
  const kept = isKeptVeil ? 0 : (upkeep?.worth ?? 0);
  const gained =
    cast && isVeil(cast.seal, cast.aim.fighter?.id)
      ? attackPlanner(state, veiled(caster), foes)(here, actions - 1).worth - worthAfter
      : (cast?.worth ?? 0);
  return kept + gained > worth - worthAfter ? (upkeep ?? cast)?.action : undefined;
}

function veiled(fighter: Fighter): Fighter {
  return { ...fighter, marks: [...fighter.marks, { source: "", condition: "invisible", turns: null }] };
}
