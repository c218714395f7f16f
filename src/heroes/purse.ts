import type { Creature } from "../engine/content.ts";
import { type Belonging, hasBelonging, isSameAs, withBelonging } from "../engine/game/adventure.ts";
import { checkGift, type Purse, tellGift } from "../engine/game/rulings.ts";
import type { Takings } from "../engine/game/takings.ts";
import { LIMITS } from "../engine/limits.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import type { Store } from "../storage/store.ts";
import { type OwnCharacter, storeCharacter } from "./characters.ts";

// All that changes a saved hero's coins, potions, gear and experience in play.

/** The sum of what a fight or a GM has done to a hero. */
export type Dues = Required<Omit<Takings, "hasTraded">>;

export function duesOf(character: number, all: readonly Takings[]): Dues {
  const own = all.filter((takings) => takings.character === character);
  const sum = (field: "coins" | "potions" | "experience" | "granted") =>
    own.reduce((total, takings) => total + (takings[field] ?? 0), 0);
  const [bought, lost] = [own.flatMap(({ bought = [] }) => bought), own.flatMap(({ lost = [] }) => lost)];
  return {
    character,
    coins: sum("coins"),
    potions: sum("potions"),
    experience: sum("experience"),
    granted: sum("granted"),
    bought,
    lost,
  };
}

/**
 * Brings a hero from what a fight has `paid` them to what is `due` from it, and returns what they have then been paid.
 * That is less where a purse meets its limit, and more where it could not give back what had been spent.
 */
export function settle(store: Store, hero: OwnCharacter, paid: Dues, due: Dues): Dues {
  const had = purseIn(hero.creature);
  const coins = Math.max(0, Math.min(LIMITS.coins, had.coins + due.coins - paid.coins));
  const potions = Math.max(0, Math.min(LIMITS.stat, had.potions + due.potions - paid.potions));
  const known = hero.creature.experience ?? 0;
  const experience = Math.max(0, Math.min(LIMITS.experience, known + due.experience - paid.experience));
  let settled: OwnCharacter = {
    ...hero,
    grantedExperience: hero.grantedExperience + due.granted - paid.granted,
    creature: { ...hero.creature, coins, potions, ...(experience !== known && { experience }) },
  };
  const [gains, losses] = [
    [...due.bought, ...paid.lost],
    [...due.lost, ...paid.bought],
  ];
  for (const each of beyond(losses, gains)) settled = without(settled, each);
  for (const each of beyond(gains, losses)) settled = withGain(settled, each);
  storeCharacter(store, settled);
  return {
    ...due,
    coins: paid.coins + coins - had.coins,
    potions: paid.potions + potions - had.potions,
    experience: paid.experience + experience - known,
  };
}

/** What is left of a list when each of the others has cancelled one like it. */
export function beyond(all: readonly Belonging[], others: readonly Belonging[]): Belonging[] {
  const left = [...all];
  for (const other of others) {
    const at = left.findIndex(isSameAs(other));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

export function withGain(hero: OwnCharacter, belonging: Belonging): OwnCharacter {
  return ifSound(hero, { creature: withBelonging(hero.creature, belonging), won: [...hero.won, belonging] });
}

/** Takes a belonging from a hero. One that they have paid for twice stays until both purchases are taken back. */
export function without(hero: OwnCharacter, belonging: Belonging): OwnCharacter {
  const isSame = isSameAs(belonging);
  if (lossesOf(hero).some(isSame))
    throw new UserError(say("undo-passed-on", { name: hero.name, item: belonging.name }));
  const last = hero.won.findLastIndex(isSame);
  const won = hero.won.filter((_, index) => index !== last);
  const creature = won.some(isSame) ? hero.creature : withBelonging(hero.creature, belonging, -1);
  return ifSound(hero, { creature, won, lost: [...hero.lost.filter((each) => !isSame(each)), belonging] });
}

/** What a hero once had, and has not won again. A spell or weapon that they have by other means is no loss. */
export function lossesOf({ lost, won, creature }: OwnCharacter): Belonging[] {
  return lost.filter((belonging) => !won.some(isSameAs(belonging)) && !hasBelonging(creature, belonging));
}

/** Their owner may have edited them meanwhile, so that a stat has no room for the change. */
function ifSound(hero: OwnCharacter, changes: Pick<OwnCharacter, "creature"> & Partial<OwnCharacter>): OwnCharacter {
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
