import { type Place, placeName } from "../../board/place.ts";
import { type Effect, isHarmful } from "../../engine/effects.ts";
import type { Action } from "../../engine/orders.ts";
import { distance, layout } from "../skirmish/field.ts";
import { isSeenBy, opponentsOf } from "../skirmish/unseen.ts";
import { targetsOf } from "./attack.ts";
import { chanceToHit } from "./chance.ts";
import type { Spell } from "./content.ts";
import { POTION, POTION_LIVES, patientsOf } from "./healing.ts";
import { reachOf } from "./movement.ts";
import { isInRange } from "./range.ts";
import { affectedBy, aimAt, castableBy, spellTargetsOf } from "./spells.ts";
import { type Fighter, type Quest, statOf } from "./state.ts";
import { activeOf } from "./turns.ts";

/** An action, and roughly how many lives it is worth. */
interface Plan {
  readonly action: Action;
  readonly worth: number;
}

/** What a step towards the fight is worth: anything better is done on the spot. */
const ADVANCING = 0.15;

export function choose(state: Quest): Action {
  const actor = activeOf(state);
  if (!actor) throw new Error("Nobody is awaited");
  const foes = opponentsOf(state, actor);
  const targets = targetsOf(state, actor);
  let best: Plan | undefined;
  for (const plan of [...attacks(actor, targets), ...potions(state, actor), ...casts(state, actor, foes)]) {
    if (plan.worth > (best?.worth ?? (targets.length > 0 ? 0 : ADVANCING))) best = plan;
  }
  if (best && !(best.action.verb === "attack" && isCornered(state, actor, foes))) return best.action;
  const to = best ? retreat(state, actor, foes) : position(state, actor, foes);
  if (to !== undefined) return { verb: "move", actor: actor.name, to: placeName(to) };
  return best?.action ?? { verb: "pass", actor: actor.name };
}

/** The weaker somebody is, the more one of their lives matters. */
function worthOfLife(fighter: Fighter): number {
  return 1 + 1 / Math.max(1, fighter.life);
}

function attacks(attacker: Fighter, targets: readonly Fighter[]): Plan[] {
  return targets.map((target) => ({
    action: { verb: "attack", actor: attacker.name, target: target.name },
    worth: chanceToHit(attacker, target) * worthOfLife(target),
  }));
}

/** Healing is saved for those who can take all of it, or are about to fall. */
function worthOfHealing(patient: Fighter, lives: number): number {
  const gained = Math.min(lives, patient.block.life - patient.life);
  return patient.life <= 1 ? gained * 1.2 : gained === lives ? gained * 0.45 : 0;
}

function potions(state: Quest, giver: Fighter): Plan[] {
  return patientsOf(state, giver).map((patient) => ({
    action: { verb: "use", actor: giver.name, what: POTION, target: patient.name },
    worth: worthOfHealing(patient, POTION_LIVES),
  }));
}

function casts(state: Quest, caster: Fighter, foes: readonly Fighter[]): Plan[] {
  return castableBy(state, caster).flatMap((spell) =>
    spellTargetsOf(state, caster, spell).map((target): Plan => {
      let worth = 0;
      for (const effect of spell.effects) {
        for (const other of affectedBy(state, caster, spell, effect, aimAt(target))) {
          if (isSeenBy(caster.side, other)) worth += worthOfEffect(state, spell, effect, other, foes);
        }
      }
      return { action: { verb: "cast", actor: caster.name, spell: spell.name, target: target.name }, worth };
    }),
  );
}

function worthOfEffect(state: Quest, spell: Spell, effect: Effect, target: Fighter, foes: readonly Fighter[]): number {
  if (effect.damage) return Math.min(effect.damage, target.life) * worthOfLife(target);
  if (effect.heal) return worthOfHealing(target, effect.heal);
  if (effect.push) return 0.1;
  if (target.marks.some(({ source }) => source === spell.name)) return 0;
  const rounds = Math.min(effect.rounds ?? 1, 3);
  if (effect.condition === "stunned") return rounds * 0.3 * statOf(target, "attack");
  const isEngaged = isHarmful(effect) || foes.some(({ at }) => distance(state.field, at, target.at) <= 3);
  if (!isEngaged) return 0;
  const { attack = 0, defence = 0 } = effect.bonus ?? {};
  return rounds * (effect.condition ? 0.1 : 0.3 * (Math.abs(attack) + Math.abs(defence)));
}

/** An archer with a stronger swordsman at their throat. */
function isCornered(state: Quest, archer: Fighter, foes: readonly Fighter[]): boolean {
  const threatens = (foe: Fighter) =>
    foe.block.range === 1 && distance(state.field, foe.at, archer.at) === 1 && chanceToHit(foe, archer) > 0.5;
  return archer.block.range > 1 && foes.some(threatens);
}

/** A move costs the turn, so it pays only if it leaves a shot, and every swordsman needs two moves to follow. */
function retreat(state: Quest, archer: Fighter, foes: readonly Fighter[]): Place | undefined {
  const isSafe = (place: Place) =>
    foes.every((foe) => foe.block.range > 1 || distance(state.field, foe.at, place) > statOf(foe, "move") + 1);
  const hasShot = (place: Place) => foes.some(({ at }) => isInRange(state, place, at, archer.block.range));
  return reachOf(state, archer).find((place) => isSafe(place) && hasShot(place));
}

/** Closes in on the nearest and weakest, and with a ranged weapon stops as far off as it can. */
function position(state: Quest, mover: Fighter, foes: readonly Fighter[]): Place | undefined {
  const ground = layout(state.field);
  const { range } = mover.block;
  const costOf = (place: Place): number => {
    let [cost, closest] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (const foe of foes) {
      const apart = distance(state.field, place, foe.at);
      const steps = apart <= range && isInRange(state, place, foe.at, range) ? 0 : ground.steps(place, foe.at) + 5;
      cost = Math.min(cost, steps - worthOfLife(foe) * chanceToHit(mover, foe) * 0.4);
      closest = Math.min(closest, apart);
    }
    return cost <= 0 && range > 1 ? cost - closest : cost;
  };
  let [best, least] = [undefined as Place | undefined, costOf(mover.at)];
  for (const place of foes.length > 0 ? reachOf(state, mover) : []) {
    const cost = costOf(place);
    if (cost < least) [best, least] = [place, cost];
  }
  return best;
}
