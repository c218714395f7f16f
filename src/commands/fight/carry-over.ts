import { LIMITS } from "../../engine/limits.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { Takings } from "../../engine/rule-set.ts";
import type { Store } from "../../storage/store.ts";
import type { Table } from "./table.ts";

/** On closing, saved characters get the difference that the fight made to their coins and potions. */
export function payCharacters(store: Store, table: Table): Phrase[] {
  const payments = (table.rules.takings?.(table.state) ?? []).flatMap((takings) => pay(store, table, takings));
  table.ledger.paid = payments.map(({ paid }) => paid);
  return payments.map(({ told }) => told);
}

/** On reopening, they give back what they really got, which is less where a purse could not go below 0. */
export function takeBackPay(store: Store, table: Table): Phrase[] {
  return table.ledger.paid
    .splice(0)
    .reverse()
    .flatMap(({ character, coins, potions }) => pay(store, table, { character, coins: -coins, potions: -potions }))
    .map(({ told }) => told);
}

function pay(store: Store, { row }: Table, takings: Takings): { paid: Takings; told: Phrase }[] {
  const character = store.characters.get(row.guild, takings.character);
  if (!character || (takings.coins === 0 && takings.potions === 0)) return [];
  const { name, coins: hadCoins = 0, potions: hadPotions = 0 } = character.creature;
  const coins = Math.max(0, Math.min(LIMITS.coins, hadCoins + takings.coins));
  const potions = Math.max(0, Math.min(LIMITS.stat, hadPotions + takings.potions));
  store.characters.change(row.guild, character.id, { ...character.creature, coins, potions });
  const paid = { character: character.id, coins: coins - hadCoins, potions: potions - hadPotions };
  return [{ paid, told: say("character-purse", { name, coins, potions }) }];
}
