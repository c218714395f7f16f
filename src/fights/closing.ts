import { withBelonging } from "../engine/adventure.ts";
import type { Creature } from "../engine/content.ts";
import { LIMITS } from "../engine/limits.ts";
import { byName } from "../engine/names.ts";
import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Takings } from "../engine/rule-set.ts";
import { sha256 } from "../engine/seed.ts";
import type { Change } from "./change.ts";

/** On closing, saved characters get the difference that the fight made to them. */
export function close(change: Change): void {
  const { rules, state } = change.fight;
  change.story.push(...settleUp(change, rules.takings?.(state) ?? []));
}

/** An undo has reopened the fight. The old seed is public by now, so the dice to come need another. */
export function reopen(change: Change): void {
  const { details, row, adventuring } = change.fight;
  const from = details.head.last + 1;
  const seed = change.context.services.dice.newSeed(`fight ${row.id} from ${from}`);
  details.dice.seeds.push({ from, seed });
  details.dice.rolled = 0;
  details.consent.isExported = undefined;
  if (!adventuring) change.story.push(...settleUp(change, []));
  change.story.push(say("seed-renewed", { hash: sha256(seed) }));
}

/** An adventure lasts for weeks, so its saved characters are kept up to date, and no coin can be spent in two of them. */
export function keepCharactersCurrent(change: Change): void {
  const { rules, state, adventuring } = change.fight;
  if (adventuring) settleUp(change, rules.takings?.(state) ?? []);
}

/** Pays or takes back whatever `due` differs from what has been paid. What a purse could not give back stays noted as paid. */
function settleUp(change: Change, due: readonly Takings[]): Phrase[] {
  const { details } = change.fight;
  const told: Phrase[] = [];
  const ids = new Set([...details.paid, ...due].map(({ character }) => character));
  details.paid = [...ids].map((id) => pay(change, sumFor(id, details.paid), sumFor(id, due), told));
  return told;
}

function sumFor(character: number, all: readonly Takings[]): Required<Takings> {
  const own = all.filter((takings) => takings.character === character);
  const sum = (field: "coins" | "potions") => own.reduce((total, takings) => total + takings[field], 0);
  return { character, coins: sum("coins"), potions: sum("potions"), bought: own.flatMap(({ bought = [] }) => bought) };
}

/** Returns what the character has really got by now, which is less where a purse meets its limit. */
function pay({ context, fight }: Change, paid: Required<Takings>, due: Required<Takings>, told: Phrase[]): Takings {
  const { characters } = context.services.store;
  const old =
    JSON.stringify(paid) === JSON.stringify(due) ? undefined : characters.get(fight.row.guild, due.character)?.creature;
  if (!old) return paid;
  const { name, coins: hadCoins = 0, potions: hadPotions = 0 } = old;
  const coins = Math.max(0, Math.min(LIMITS.coins, hadCoins + due.coins - paid.coins));
  const potions = Math.max(0, Math.min(LIMITS.stat, hadPotions + due.potions - paid.potions));
  let creature: Creature = { ...old, coins, potions };
  for (const each of paid.bought) if (!byName(each.name, due.bought)) creature = withBelonging(creature, each, -1);
  for (const each of due.bought) if (!byName(each.name, paid.bought)) creature = withBelonging(creature, each);
  // Its owner may have edited it meanwhile, so that there is no room for more.
  const isSound = fight.rules.format.creatures.entry.safeParse(creature).success;
  characters.change(fight.row.guild, due.character, isSound ? creature : { ...old, coins, potions });
  told.push(say("character-purse", { name, coins, potions }));
  return { ...due, coins: paid.coins + coins - hadCoins, potions: paid.potions + potions - hadPotions };
}
