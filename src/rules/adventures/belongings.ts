// What a hero can gain, and how that changes a fight's copy of them.

import type { Belonging } from "../../engine/adventure.ts";
import { hasBelonging, referencesOf, withBelonging } from "../../engine/adventure.ts";
import type { Content } from "../../engine/content.ts";
import { byName } from "../../engine/names.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Equipped } from "../skirmish/events.ts";
import type { Combatant, StatBlock } from "../skirmish/state.ts";
import type { Travel } from "./journey.ts";

export function canGain(travel: Travel, block: StatBlock, belonging: Belonging, library: Content): boolean {
  const spell = byName(belonging.spell ?? "", library.spells ?? []);
  const after = withBelonging(block, belonging);
  return (
    after !== block &&
    travel.isSound(after) &&
    referencesOf(belonging).every(({ name, list }) => byName(name, library[list] ?? [])) &&
    !(spell && (block.spells?.includes(spell.name) || travel.canLearn?.({ block: after }, spell) === false))
  );
}

/** `library` must have the hero's own weapons and monsters too, if the belonging changes those. */
export function gainFor(travel: Travel, hero: Combatant, belonging: Belonging, library: Content): Equipped | Refusal {
  const args = { name: hero.name, item: belonging.name };
  if (hasBelonging(hero.block, belonging)) return refuse("shop-has-already", args);
  if (!canGain(travel, hero.block, belonging, library)) return refuse("shop-no-use", args);
  const kit = travel.kitFor(hero, withBelonging(hero.block, belonging), library);
  return kit instanceof Refusal ? kit : { type: "equipped", who: hero.id, belonging, kit };
}
