import type { Belonging } from "../engine/adventure.ts";
import { withBelonging } from "../engine/adventure.ts";
import type { Creature } from "../engine/content.ts";
import { LIMITS } from "../engine/limits.ts";
import { byName } from "../engine/names.ts";
import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Takings } from "../engine/rule-set.ts";
import type { Purse } from "../engine/rulings.ts";
import { checkGift, tellGift } from "../engine/rulings.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import type { Store } from "../storage/store.ts";
import type { OwnCharacter } from "./characters.ts";
import { storeCharacter } from "./characters.ts";

// All that changes a saved hero's coins, potions, gear and experience in play.

/**
 * Brings a hero from what a fight has `paid` them to what is `due` from it, and returns what they have then been paid.
 * That is less where a purse meets its limit, and more where it could not give back what had been spent.
 */
export function settle(store: Store, hero: OwnCharacter, paid: Required<Takings>, due: Required<Takings>): Takings {
  const had = purseIn(hero.creature);
  const coins = Math.max(0, Math.min(LIMITS.coins, had.coins + due.coins - paid.coins));
  const potions = Math.max(0, Math.min(LIMITS.stat, had.potions + due.potions - paid.potions));
  const known = hero.creature.experience ?? 0;
  const experience = Math.max(0, Math.min(LIMITS.experience, known + due.experience - paid.experience));
  let settled: OwnCharacter = {
    ...hero,
    creature: { ...hero.creature, coins, potions, ...(experience !== known && { experience }) },
  };
  for (const each of paid.bought) if (!byName(each.name, due.bought)) settled = without(settled, each);
  for (const each of due.bought) if (!byName(each.name, paid.bought)) settled = withGain(settled, each);
  storeCharacter(store, settled);
  return {
    ...due,
    coins: paid.coins + coins - had.coins,
    potions: paid.potions + potions - had.potions,
    experience: paid.experience + experience - known,
  };
}

export function withGain(hero: OwnCharacter, belonging: Belonging): OwnCharacter {
  return ifSound(hero, { creature: withBelonging(hero.creature, belonging), won: [...hero.won, belonging] });
}

/** What was paid for twice stays until both purchases are taken back. */
function without(hero: OwnCharacter, belonging: Belonging): OwnCharacter {
  const last = hero.won.findLastIndex(({ name }) => name === belonging.name);
  const won = hero.won.filter((_, index) => index !== last);
  const creature = byName(belonging.name, won) ? hero.creature : withBelonging(hero.creature, belonging, -1);
  return ifSound(hero, { creature, won });
}

/** Their owner may have edited them meanwhile, so that a stat has no room for the change. */
function ifSound(hero: OwnCharacter, changes: Pick<OwnCharacter, "creature" | "won">): OwnCharacter {
  return hero.rules.format.creatures.entry.safeParse(changes.creature).success ? { ...hero, ...changes } : hero;
}

/** A gift outside any fight. It may be below zero. */
export function give(store: Store, hero: OwnCharacter, gift: Purse): Phrase[] {
  const { name, creature } = hero;
  if (creature.coins === undefined) throw new UserError(say("give-no-purse", { name }));
  const had = purseIn(creature);
  orThrow(checkGift(name, had, gift));
  const purse = { coins: had.coins + gift.coins, potions: had.potions + gift.potions };
  storeCharacter(store, { ...hero, creature: { ...creature, ...purse } });
  return [...tellGift(name, gift), say("character-purse", { name, ...purse })];
}

/** What has been spent since is gone, and does not hold up the undo. */
export function takeGiftBack(store: Store, hero: OwnCharacter, gift: Purse): Phrase[] {
  const { coins, potions } = purseIn(hero.creature);
  return give(store, hero, { coins: -Math.min(gift.coins, coins), potions: -Math.min(gift.potions, potions) });
}

export function purseIn({ coins = 0, potions = 0 }: Creature): Purse {
  return { coins, potions };
}
