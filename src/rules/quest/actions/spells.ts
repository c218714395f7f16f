import { amountOf } from "../../../engine/effects/amounts.ts";
import { type Effect, harms, isHarmful, widestArea } from "../../../engine/effects/effects.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { byName } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import type { Place } from "../../../geometry/place.ts";
import {
  type Aim,
  aimAt,
  isReachedBy,
  onlyTarget,
  readTarget,
  spreads,
  tryTargets,
} from "../../skirmish/actions/targets.ts";
import { unleash, windUp, windUpOf } from "../../skirmish/actions/wind-ups.ts";
import { named, stands } from "../../skirmish/model/state.ts";
import { isSeenBy, knownTo } from "../../skirmish/model/unseen.ts";
import type { Exposed } from "../../skirmish/tactics/spread-options.ts";
import type { Spell } from "../model/content.ts";
import type { QuestPlay } from "../model/events.ts";
import type { Fighter, Quest } from "../model/state.ts";
import { checkFighting, endTurn } from "../model/turns.ts";
import { affect } from "./affect.ts";
import { canBeHealed, checkPatient } from "./healing.ts";
import { checkFriend, checkOpponent, checkRange, giveAway, isInArea, isInRange } from "./targets.ts";

export function usesLeft(caster: Fighter, spell: Spell): number {
  return (spell.uses ?? Number.POSITIVE_INFINITY) - caster.cast.filter((name) => name === spell.name).length;
}

/** A spell that only helps, and gives life. */
export function isHealing(spell: Spell): boolean {
  return spell.effects.some(givesLife) && !harms(spell);
}

export function givesLife(effect: Effect): boolean {
  return effect.kind === "heal" && amountOf(effect, 0) > 0;
}

export function castableBy(state: Quest, caster: Fighter): Spell[] {
  return caster.spells.filter((spell) => usesLeft(caster, spell) > 0 && (state.phase === "fight" || isHealing(spell)));
}

/** Whom one effect reaches. Q10: of the fainted, only those whom it can heal. Q13: in the aftermath it must heal. */
export function affectedBy(state: Quest, caster: Fighter, spell: Spell, effect: Effect, aim: Aim): Fighter[] {
  const isReached = isReachedBy(state, isInArea, { caster, spell, at: aim.at }, effect);
  return state.combatants.filter((target) => isReached(target) && worksOn(state, effect, target));
}

function worksOn(state: Quest, effect: Effect, target: Fighter): boolean {
  if (state.phase === "aftermath" && !givesLife(effect)) return false;
  return effect.kind === "heal" ? canBeHealed(state, target) : stands(target);
}

/** Those whom the caster sees, and on whom a spell would do what it is for: harm if it has any, and otherwise help. */
export function exposedTo(state: Quest, caster: Fighter, spell: Spell): Exposed[] {
  const isHarm = harms(spell);
  const meant = spell.effects.filter((effect) => isHarmful(effect) === isHarm);
  const exposed: Exposed[] = [];
  for (const target of state.combatants) {
    if ((target.side !== caster.side) !== isHarm || !isSeenBy(caster, target)) continue;
    const working = meant.filter((effect) => worksOn(state, effect, target));
    if (working.length > 0) exposed.push({ target, area: widestArea(working) });
  }
  return exposed;
}

export function checkAim(
  state: Quest,
  caster: Fighter,
  spell: Spell,
  aim: Aim<Fighter>,
  exposed?: readonly Exposed[],
): Objection {
  const { fighter, name } = aim;
  if (fighter && !isSeenBy(caster, fighter)) return refuse("target-unseen", { name });
  if (fighter && !spreads(spell)) {
    const objection = harms(spell) ? checkOpponent(caster, fighter) : checkFriend(caster, fighter);
    if (objection) return objection;
  }
  // Q13: in the aftermath, healing reaches any distance.
  const objection = state.phase === "fight" ? checkRange(state, caster.at, aim, spell.range) : undefined;
  if (objection) return objection;
  const isReached = ({ target, area }: Exposed) => isInArea(state, aim.at, target.at, area);
  if ((exposed ?? exposedTo(state, caster, spell)).some(isReached)) return undefined;
  return (fighter && !spreads(spell) && checkPatient(state, fighter)) || refuse("spell-reaches-nobody", { name });
}

export function spellTargetsOf(state: Quest, caster: Fighter, spell: Spell): Fighter[] {
  const isNear = ({ at }: Fighter) => state.phase !== "fight" || isInRange(state, caster.at, at, spell.range);
  const exposed = exposedTo(state, caster, spell);
  return knownTo(state, caster).filter(
    (other) => isNear(other) && !checkAim(state, caster, spell, aimAt(other), exposed),
  );
}

/** Q4: a special ability takes the turn. It needs no roll. */
export function cast(play: QuestPlay, order: Order<"cast">): Objection {
  const { state } = play;
  const caster = named(state, order.actor);
  if (caster.spells.length === 0) return refuse("no-spells", { name: caster.name });
  const spell = play.find(order.spell, caster.spells, "spell");
  if (spell instanceof Refusal) return spell;
  if (usesLeft(caster, spell) === 0) return refuse("quest-spell-spent", { name: caster.name, spell: spell.name });
  const aim = (isHealing(spell) ? undefined : checkFighting(state)) ?? readAim(play, caster, spell, order.target);
  if (aim instanceof Refusal) return aim;
  const objection = checkAim(state, caster, spell, aim);
  if (objection) return objection.hint(tryTargets(spellTargetsOf(state, caster, spell)));

  if (harms(spell)) giveAway(play, caster);
  play.emit({ type: "cast", who: caster.id, spell: spell.name, target: aim.fighter?.id ?? null, at: aim.at });
  if (spell.windUp) windUp(play, caster, spell, aim.at, (...area) => isInArea(state, ...area));
  else setOff(play, caster, spell, aim.at, (effect) => affectedBy(state, caster, spell, effect, aim));
  endTurn(play, caster);
  return undefined;
}

/** Q4: the strike is the one action of the turn that has just begun. */
export function strikeIfWoundUp(play: QuestPlay, caster: Fighter): void {
  const blow = windUpOf(play.state, caster);
  const spell = blow && byName(blow.spell, caster.spells);
  if (!spell || !stands(caster)) return;
  giveAway(play, caster);
  const struck = unleash(play, caster, blow, spell, (...area) => isInArea(play.state, ...area));
  setOff(play, caster, spell, blow.at, (effect) =>
    struck.flatMap(({ target, effects }) => (effects.includes(effect) ? target : [])),
  );
  endTurn(play, caster);
}

function setOff(
  play: QuestPlay,
  caster: Fighter,
  spell: Spell,
  centre: Place,
  targetsOf: (effect: Effect) => Fighter[],
): void {
  // Whom it reaches is settled first, so that a push carries nobody out of the rest of the spell.
  const reached = spell.effects.map((effect) => ({ effect, targets: targetsOf(effect) }));
  const source = { name: spell.name, at: caster.at, centre };
  for (const { effect, targets } of reached)
    for (const target of targets) affect(play, source, effect, target, target === caster);
}

function readAim(play: QuestPlay, caster: Fighter, spell: Spell, typed: string | undefined): Aim<Fighter> | Refusal {
  if (typed !== undefined) return readTarget(play, caster, typed);
  if (spell.range === 0 || !harms(spell)) return aimAt(caster);
  const targets = spellTargetsOf(play.state, caster, spell).filter(({ side }) => side !== caster.side);
  return onlyTarget(caster, targets.map(aimAt));
}
