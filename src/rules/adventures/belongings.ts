// What a hero can gain or give away, and how that changes a fight's copy of them.

import type { Content } from "../../engine/content.ts";
import { type Belonging, hasBelonging, referencesOf, withBelonging } from "../../engine/game/adventure.ts";
import type { Order } from "../../engine/game/orders.ts";
import { checkHanding } from "../../engine/game/rulings.ts";
import { byName } from "../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import type { AnyPlay, Equipped } from "../skirmish/model/events.ts";
import { type Combatant, isOfParty, named, purseOf, type StatBlock } from "../skirmish/model/state.ts";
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

export function lossFor(travel: Travel, hero: Combatant, belonging: Belonging, library: Content): Equipped | Refusal {
  if (!hasBelonging(hero.block, belonging)) return refuse("give-has-not", { name: hero.name, item: belonging.name });
  const block = withBelonging(hero.block, belonging, -1);
  if (!travel.isSound(block)) return refuse("give-cannot-spare", { name: hero.name, item: belonging.name });
  const kit = travel.kitFor(hero, block, library);
  return kit instanceof Refusal ? kit : { type: "equipped", who: hero.id, belonging, kit, isLost: true };
}

/** `/character learn`, and `/gm give` of more than coins and potions. */
export function gain(
  play: AnyPlay,
  travel: Travel,
  { who, belonging, experience }: Order<"gain">,
  library: Content,
): Objection {
  const hero = named(play.state, who);
  if (!isOfParty(hero)) return refuse("give-only-heroes", { name: who });
  const event = belonging && gainFor(travel, hero, belonging, library);
  if (event instanceof Refusal) return event;
  if (event) play.emit({ ...event, isOwed: true });
  if (experience) play.emit({ type: "earned", heroes: [hero.id], experience, isGift: true });
  return undefined;
}

/** `/give`. Q4, S5: a turn has no such action, so it waits until the fight is decided. */
export function hand(
  play: AnyPlay,
  travel: Travel,
  { who, to, purse, belonging }: Order<"hand">,
  library: Content,
): Objection {
  const [giver, taker] = [named(play.state, who), named(play.state, to)];
  if (play.state.phase === "fight" || (play.state.asked && play.state.phase === "setup"))
    return refuse("give-after-fight");
  const has = (hero: Combatant) => ({ coins: purseOf(hero), potions: hero.potions });
  const objection = checkHanding({ name: who, ...has(giver) }, { name: to, ...has(taker) }, purse);
  if (objection) return objection;
  const [loss, gained] = belonging
    ? [lossFor(travel, giver, belonging, library), gainFor(travel, taker, belonging, library)]
    : [];
  if (loss instanceof Refusal) return loss;
  if (gained instanceof Refusal) return gained;
  play.emit({ type: "handed", from: giver.id, to: taker.id, purse });
  for (const event of [loss, gained]) if (event) play.emit({ ...event, isOwed: true });
  return undefined;
}
