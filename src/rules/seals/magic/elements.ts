import { describeElement, ELEMENTS } from "../../../engine/effects/immunity.ts";
import { THINGS } from "../../../engine/game/scene.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import type { Place } from "../../../geometry/place.ts";
import type { Field } from "../../skirmish/model/field.ts";
import type { Seal, SealsContent } from "../model/content.ts";

/** S16 */
const SURCHARGE = 2;

/** What `/gm terrain` offers. */
export function elementsIn({ spells }: SealsContent): string[] {
  return [...ELEMENTS, ...spells.map(({ element }) => element)];
}

export function terrainKinds(library: SealsContent): string[] {
  return [...new Set(["floor", "wall", "raised", "ladder", ...THINGS, ...elementsIn(library)])];
}

/** S16: at least `level` hexes must hold the element. Casting does not use them up. */
export function checkElement(field: Field, { name: spell, element, level }: Seal): Objection {
  const count = field.elements.filter((each) => each.element === element).length;
  if (count >= level) return undefined;
  return refuse("seals-too-little-element", { spell, element: describeElement(element), level, count });
}

/** S16: casting from a hex without the element costs more concentration. */
export function surchargeAt(field: Field, place: Place, seal: Seal): number {
  return field.elements.some(({ at, element }) => at === place && element === seal.element) ? 0 : SURCHARGE;
}

/** The concentration that it takes to cast a seal from a hex. */
export function costAt(field: Field, place: Place, seal: Seal): number {
  return seal.cost + surchargeAt(field, place, seal);
}
