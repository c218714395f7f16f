import { harms, isHarmful } from "../../../engine/effects/effects.ts";
import type { Action } from "../../../engine/game/orders.ts";
import type { QuickLevel } from "../../../engine/levels.ts";
import { byName } from "../../../engine/names.ts";
import { placeName } from "../../../geometry/place.ts";
import { POTION } from "../../skirmish/actions/life.ts";
import { aimAt, spreads } from "../../skirmish/actions/targets.ts";
import { distance } from "../../skirmish/model/field.ts";
import { isHurt, named } from "../../skirmish/model/state.ts";
import { isSeenBy } from "../../skirmish/model/unseen.ts";
import { inCharacter } from "../../skirmish/tactics/conduct.ts";
import { forGoal, type Means } from "../../skirmish/tactics/goal-tactics.ts";
import { urgencyOf } from "../../skirmish/tactics/urgency.ts";
import { targetsOf } from "../actions/attack.ts";
import { POTION_LIVES, patientsOf } from "../actions/healing.ts";
import { reachOf, stopOnWayTo, wadesOf } from "../actions/movement.ts";
import { affectedBy, castableBy, checkAim, givesLife } from "../actions/spells.ts";
import { ENGAGED, worthOfAttack, worthOfEffect, worthOfHealing } from "../actions/worth.ts";
import type { Spell } from "../model/content.ts";
import { type Fighter, type Quest, statOf } from "../model/state.ts";
import { activeOf } from "../model/turns.ts";
import { SENSES } from "../turns/senses.ts";
import { footingOf } from "./footing.ts";
import { chooseAsNovice } from "./novice.ts";
import { advance, closeIn, retreat, standsFast } from "./positioning.ts";

/** An action, and roughly how many lives it is worth. */
interface Plan {
  readonly action: Action;
  readonly worth: number;
}

/** What a move towards the fight is worth. Any action that is worth more is taken instead. */
const ADVANCING = 0.15;

export function choose(state: Quest, level: QuickLevel = "skilled", name?: string): Action {
  const actor = name === undefined ? activeOf(state) : named(state, name);
  if (!actor) throw new Error("Nobody is awaited");
  const means: Means = {
    footing: () => footingOf(state, actor),
    wades: () => [...wadesOf(state, actor).keys()],
    canSearch: () => true,
    reach: () => reachOf(state, actor),
    stopOnWayTo: (goal) => stopOnWayTo(state, actor, goal),
    attackOn: ({ name: target }) =>
      byName(target, targetsOf(state, actor)) ? { verb: "attack", actor: actor.name, target } : undefined,
  };
  const against = (foes: Fighter[]) => {
    const usual = level === "novice" ? chooseAsNovice(state, actor, foes) : chooseWithSkill(state, actor, foes);
    return forGoal(state, actor, level, usual, means);
  };
  return inCharacter(state, actor, level, against, {
    reach: means.reach,
    stopOnWayTo: means.stopOnWayTo,
    canStrike: (from, at) => SENSES.canStrike(state, actor, from, at),
    movesFreely: false,
    hasMoved: false,
    standsFast: () => level === "skilled" && standsFast(state, actor),
  });
}

/** Does what is worth most on the spot, or else moves to where something will be. */
function chooseWithSkill(state: Quest, actor: Fighter, foes: readonly Fighter[]): Action {
  const targets = targetsOf(state, actor).filter((target) => foes.includes(target));
  let best: Plan | undefined;
  for (const plan of [...attacks(state, actor, targets), ...potions(state, actor), ...casts(state, actor, foes)]) {
    if (plan.worth > (best?.worth ?? (targets.length > 0 ? 0 : ADVANCING))) best = plan;
  }
  if (best && best.action.verb !== "attack") return best.action;
  const to = best ? retreat(state, actor, foes) : (actor.side === "heroes" ? advance : closeIn)(state, actor, foes);
  if (to !== undefined) return { verb: "move", actor: actor.name, to: placeName(to) };
  return best?.action ?? { verb: "pass", actor: actor.name };
}

function attacks(state: Quest, attacker: Fighter, targets: readonly Fighter[]): Plan[] {
  return targets.map((target) => ({
    action: { verb: "attack", actor: attacker.name, target: target.name },
    worth: worthOfAttack(attacker, target) * urgencyOf(state, attacker, target),
  }));
}

function potions(state: Quest, giver: Fighter): Plan[] {
  return patientsOf(state, giver).map((patient) => ({
    action: { verb: "use", actor: giver.name, what: POTION, target: patient.name },
    worth: worthOfHealing(patient, POTION_LIVES) * urgencyOf(state, giver, patient),
  }));
}

/** Only a cast that is worth more than those before it is checked and listed. */
function casts(state: Quest, caster: Fighter, foes: readonly Fighter[]): Plan[] {
  const plans: Plan[] = [];
  for (const spell of castableBy(state, caster)) {
    if (!mayBeOfUse(state, caster, spell, foes)) continue;
    for (const target of state.combatants) {
      if (distance(state.field, caster.at, target.at) > spell.range) continue;
      const worth = worthOfCast(state, caster, spell, target, foes);
      if (worth <= (plans.at(-1)?.worth ?? 0) || checkAim(state, caster, spell, aimAt(target))) continue;
      plans.push({ action: { verb: "cast", actor: caster.name, spell: spell.name, target: target.name }, worth });
    }
  }
  return plans;
}

/**
 * A harmful spell is worth nothing unless it reaches one of the `foes`. While more than two stand, one with an area and
 * limited uses has to reach two.
 */
function worthOfCast(state: Quest, caster: Fighter, spell: Spell, target: Fighter, foes: readonly Fighter[]): number {
  let worth = 0;
  const reached = new Set<Fighter>();
  for (const effect of spell.effects) {
    for (const other of affectedBy(state, caster, spell, effect, aimAt(target))) {
      if (isSeenBy(caster, other))
        worth += worthOfEffect(state, spell, effect, other, foes) * urgencyOf(state, caster, other);
      if (foes.includes(other)) reached.add(other);
    }
  }
  const least = spell.uses !== undefined && spreads(spell) && foes.length > 2 ? 2 : 1;
  return !harms(spell) || reached.size >= least ? worth : 0;
}

/** A quick look, which in most turns saves weighing each target of a spell. */
function mayBeOfUse(state: Quest, caster: Fighter, spell: Spell, foes: readonly Fighter[]): boolean {
  return spell.effects.some((effect) => {
    if (givesLife(effect)) return state.combatants.some((ally) => ally.side === caster.side && isHurt(ally));
    const reach = spell.range + (effect.area ?? 0) + (isHarmful(effect) ? 0 : ENGAGED);
    return foes.some(({ at }) => distance(state.field, caster.at, at) <= reach);
  });
}

/** Each spell is weighed at each combatant, and each place in reach against each foe. */
export function effort(state: Quest): number {
  const actor = activeOf(state);
  const count = state.combatants.length;
  const effects = actor?.spells.reduce((sum, { effects }) => sum + effects.length, 0) ?? 0;
  const reach = Math.min(state.field.columns * state.field.rows, (2 * (actor ? statOf(actor, "move") : 0) + 1) ** 2);
  return Math.ceil(20 + (effects * count * count + reach * count) / 10);
}
