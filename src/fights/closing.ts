import { LIMITS } from "../engine/limits.ts";
import { say } from "../engine/phrase.ts";
import type { Takings } from "../engine/rule-set.ts";
import { sha256 } from "../engine/seed.ts";
import type { Change } from "./change.ts";

/** On closing, saved characters get the difference that the fight made to their coins and potions. */
export function close(change: Change): void {
  const { rules, state, details } = change.fight;
  details.paid = (rules.takings?.(state) ?? []).flatMap((takings) => pay(change, takings) ?? []);
}

/** An undo has reopened the fight. The old seed is public by now, so the dice to come need another. */
export function reopen(change: Change): void {
  const { details, row } = change.fight;
  const from = details.head.last + 1;
  const seed = change.context.services.dice.newSeed(`fight ${row.id} from ${from}`);
  details.dice.seeds.push({ from, seed });
  details.dice.rolled = 0;
  details.consent.isExported = undefined;
  details.gifts = undefined;
  for (const { character, coins, potions } of details.paid.splice(0).reverse()) {
    pay(change, { character, coins: -coins, potions: -potions });
  }
  change.story.push(say("seed-renewed", { hash: sha256(seed) }));
}

/** Returns what the character really got, which is less where a purse meets its limit. */
function pay({ context, fight, story }: Change, takings: Takings): Takings | undefined {
  const { characters } = context.services.store;
  const character = characters.get(fight.row.guild, takings.character);
  if (!character || (takings.coins === 0 && takings.potions === 0)) return undefined;
  const { name, coins: hadCoins = 0, potions: hadPotions = 0 } = character.creature;
  const coins = Math.max(0, Math.min(LIMITS.coins, hadCoins + takings.coins));
  const potions = Math.max(0, Math.min(LIMITS.stat, hadPotions + takings.potions));
  characters.change(fight.row.guild, character.id, { ...character.creature, coins, potions });
  story.push(say("character-purse", { name, coins, potions }));
  return { character: character.id, coins: coins - hadCoins, potions: potions - hadPotions };
}
