import { levelOf } from "../../engine/game/growth.ts";
import { namesOf } from "../../engine/names.ts";
import { allOf, type Phrase, say } from "../../engine/phrase.ts";
import { characterWithId, type OwnCharacter } from "../../heroes/characters.ts";
import { duesOf, purseIn, settle } from "../../heroes/purse.ts";
import type { Fight } from "../fight.ts";
import { savedHeroesIn } from "./party.ts";

/** What a payment has to tell. */
interface Paid {
  readonly purses: Phrase[];
  readonly levels: Phrase[];
  /** Those whose purse could not give all that was due. */
  readonly short: OwnCharacter[];
}

/** Pays or takes back whatever the fight now owes saved heroes. A single fight holds back coins and potions until it closes. */
export function payHeroes(fight: Fight): Paid {
  const { rules, state, details, row, services } = fight;
  const isDue = fight.adventuring || fight.standing.phase === "over";
  const all = rules.takings?.(state, details.kept ?? []) ?? [];
  const takings = all.flatMap((each) => {
    if (isDue || each.hasTraded) return each;
    return each.bought || each.experience ? { ...each, coins: 0, potions: 0 } : [];
  });
  const short: OwnCharacter[] = [];
  const purses: Phrase[] = [];
  const risen: { name: string; level: number }[] = [];
  const ids = new Set([...details.paid, ...takings].map(({ character }) => character));
  details.paid = [...ids].map((id) => {
    const [paid, due] = [duesOf(id, details.paid), duesOf(id, takings)];
    const hero =
      JSON.stringify(paid) === JSON.stringify(due) ? undefined : characterWithId(services.store, row.guild, id);
    if (!hero) return paid;
    const now = settle(services.store, hero, paid, due);
    if (now.coins > due.coins || now.potions > due.potions) short.push(hero);
    const { creature } = characterWithId(services.store, row.guild, id) ?? hero;
    if (paid.coins !== due.coins || paid.potions !== due.potions)
      purses.push(say("character-purse", { name: hero.name, ...purseIn(creature) }));
    const name = savedHeroesIn(fight).get(id);
    if (name !== undefined && levelOf(creature) > levelOf(hero.creature))
      risen.push({ name, level: levelOf(creature) });
    return now;
  });
  const levels = [...new Set(risen.map(({ level }) => level))].map((level) =>
    say("level-reached", { level, names: allOf(namesOf(risen.filter((each) => each.level === level))) }),
  );
  return { purses, levels, short };
}
