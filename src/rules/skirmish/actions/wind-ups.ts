// A spell that winds up marks its places when it is cast, and strikes as its caster's next turn begins.

import { type Effect, harms, isHarmful, type WithEffects, widestArea } from "../../../engine/effects/effects.ts";
import { losesTurn } from "../../../engine/effects/marks.ts";
import type { Described } from "../../../engine/names.ts";
import type { Place } from "../../../geometry/place.ts";
import type { AnyPlay } from "../model/events.ts";
import { distance, layout } from "../model/field.ts";
import { byId, type Combatant, type Skirmish, stands, type WindUp } from "../model/state.ts";

type IsInArea = (centre: Place, to: Place, area: number) => boolean;

export function windUpOf(state: Skirmish, caster: Combatant): WindUp | undefined {
  return state.windUps?.find(({ who }) => who === caster.id);
}

export function windUp(
  play: AnyPlay,
  caster: Combatant,
  spell: Described & WithEffects,
  at: Place,
  isInArea: IsInArea,
): void {
  const widest = widestArea(spell.effects.filter(isHarmful));
  const places = layout(play.state.field).floor.filter((place) => isInArea(at, place, widest));
  play.emit({ type: "wound-up", who: caster.id, spell: spell.name, icon: spell.icon, at, places });
}

/** Whether a place is marked by somebody else's spell. */
export function isDangerous({ windUps }: Skirmish, { id }: Combatant, place: Place): boolean {
  return windUps?.some(({ who, places }) => who !== id && places.includes(place)) ?? false;
}

export function isInDanger(state: Skirmish, combatant: Combatant): boolean {
  return isDangerous(state, combatant, combatant.at);
}

/** A stun breaks a wind-up, and so does its caster's fall. */
export function breakWindUps(play: AnyPlay): void {
  for (const { who } of play.state.windUps ?? []) {
    const caster = byId(play.state, who);
    if (!stands(caster) || losesTurn(caster)) play.emit({ type: "wind-up-broken", who });
  }
}

/**
 * Ends a wind-up, and gives whom each of its effects reaches. Its harm is for all in the marked places but its caster,
 * friend or foe. Any help in it is for the caster's side, as in other harmful spells.
 */
export function unleash<C extends Combatant>(
  play: AnyPlay & { readonly state: Skirmish<C> },
  caster: C,
  { at, places }: WindUp,
  spell: WithEffects,
  isInArea: IsInArea,
): { target: C; effects: Effect[] }[] {
  const { combatants, field }: Skirmish<C> = play.state;
  const reaches = (target: C, effect: Effect) =>
    isHarmful(effect)
      ? target !== caster && places.includes(target.at) && distance(field, at, target.at) <= (effect.area ?? 0)
      : target.side === caster.side && isInArea(caster.at, target.at, effect.area ?? 0);
  play.emit({ type: "wind-up-struck", who: caster.id });
  return combatants
    .filter(stands)
    .map((target) => ({ target, effects: spell.effects.filter((effect) => reaches(target, effect)) }))
    .filter(({ effects }) => effects.length > 0);
}

/**
 * Only harm winds up. The marked places of a helpful spell would show where unseen friends stand, and nobody needs
 * warning of help.
 */
export function canWindUp(spell: WithEffects & { readonly sustained?: boolean }): boolean {
  return harms(spell) && !spell.sustained;
}
