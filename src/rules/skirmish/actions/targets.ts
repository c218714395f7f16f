import { centreOf, changesGround, type Effect, isHarmful, type WithEffects } from "../../../engine/effects/effects.ts";
import { byName, type Find, type Named, namesOf } from "../../../engine/names.ts";
import { type Phrase, say, someOf } from "../../../engine/phrase.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import { type Place, parsePlace, placeName } from "../../../geometry/place.ts";
import type { SkirmishPlay } from "../model/events.ts";
import { readFloor } from "../model/field.ts";
import type { Combatant, Skirmish } from "../model/state.ts";
import { isSeenBy, knownTo, seenAt } from "../model/unseen.ts";

/** What a spell is cast at: a combatant, or a place where the caster sees nobody. */
export interface Aim<C extends Combatant = Combatant> {
  readonly name: string;
  readonly at: Place;
  readonly fighter?: C;
}

export function aimAt<C extends Combatant>(fighter: C): Aim<C> {
  return { name: fighter.name, at: fighter.at, fighter };
}

export function spreads(spell: WithEffects): boolean {
  return spell.effects.some(({ area }) => area);
}

/** Reads the `target` of `/cast`. A name wins over the place that is spelt like it. */
export function readTarget<C extends Combatant>(play: SkirmishPlay<C>, caster: C, typed: string): Aim<C> | Refusal {
  const { state } = play;
  const known = knownTo(state, caster);
  if (parsePlace(typed, state.field) === undefined || byName(typed, known)) {
    const target = play.find(typed, known, "combatant");
    return target instanceof Refusal ? target : aimAt(target);
  }
  const at = readFloor(state.field, typed);
  if (at instanceof Refusal) return at;
  const occupant = seenAt(state, caster, at);
  return occupant ? aimAt(occupant) : { name: placeName(at), at };
}

/** With one legal target, it need not be named. */
export function onlyTarget<T extends Named>(actor: Named, targets: readonly T[]): T | Refusal {
  if (targets.length > 1) return refuse("choose-target", { names: someOf(namesOf(targets)) });
  return targets[0] ?? refuse("nobody-in-range", { name: actor.name });
}

export function tryTargets(targets: readonly Named[]): Phrase | undefined {
  return targets.length > 0 ? say("try-targets", { names: someOf(namesOf(targets)) }) : undefined;
}

/** A spell as it goes off: who casts it, and at what place. */
interface Casting {
  readonly caster: Combatant;
  readonly spell: WithEffects;
  readonly at: Place;
}

/** A test of whom one effect of a spell reaches, standing or not. Harm reaches only opponents, and help only allies. */
export function isReachedBy<State extends Skirmish>(
  state: State,
  isInArea: (state: State, centre: Place, to: Place, area: number) => boolean,
  { caster, spell, at }: Casting,
  effect: Effect,
): (target: Combatant) => boolean {
  if (changesGround(effect)) return () => false;
  const isHarm = isHarmful(effect);
  const centre = centreOf(effect, spell, caster.at, at);
  const { area = 0 } = effect;
  return (target) => (target.side !== caster.side) === isHarm && isInArea(state, centre, target.at, area);
}

/** Reads the `to` of `/move`: a place, or else somebody to walk up to. */
export function readDestination<C extends Combatant>(
  state: Skirmish<C>,
  find: Find,
  mover: C,
  typed: string,
): Place | C | Refusal {
  if (parsePlace(typed, state.field) !== undefined) return readFloor(state.field, typed);
  const others = knownTo(state, mover).filter((other) => other !== mover);
  const goal = find(typed, others, "destination");
  // What is spelt like a place was meant as one, and is told where the map ends.
  if (goal instanceof Refusal) return /^\w\d+$/.test(typed) ? readFloor(state.field, typed) : goal;
  return isSeenBy(mover, goal) ? goal : refuse("target-unseen", { name: goal.name });
}
