// The players' heroes in a fight, and the saved characters behind them.
import type { Order } from "../../engine/game/orders.ts";
import { byName, type Named } from "../../engine/names.ts";
import { charactersOf, characterWithId, type OwnCharacter } from "../../heroes/characters.ts";
import type { Fight } from "../fight.ts";

/** A player's hero, as the order that would bring them into another fight. */
export type Hero = Order<"join"> & Named;

/** A saved hero, under the name that they go by in the channel. */
export interface SavedHero extends Named {
  readonly hero: OwnCharacter;
}

/** The players' combatants, in any game. */
export function entrantsIn({ rules, state }: Fight): Hero[] {
  return rules.party(state).map((order) => ({ ...order, name: order.name ?? order.character }));
}

/** The same, but only in the games where a hero wins something. */
export function heroesIn(fight: Fight): Hero[] {
  return fight.rules.takings ? entrantsIn(fight) : [];
}

/** The name that each hero who joined as a saved one has in the fight, by their id. */
export function savedHeroesIn(fight: Fight): Map<number, string> {
  return new Map(entrantsIn(fight).flatMap(({ saved, name }) => (saved ? [[saved.id, name]] : [])));
}

/** The id of the saved character that a hero is, or has become since the fight closed. */
export function savedIdOf({ details, rules, services, row }: Fight, { saved, name, user }: Hero): number | undefined {
  const namesakes = details.areKeptByName ? charactersOf(services.store, { guild: row.guild, user }) : [];
  return (
    saved?.id ??
    byName(name, details.kept ?? [])?.character ??
    namesakes.find((each) => each.name === name && each.rules === rules)?.id
  );
}

/** That character, unless their owner has deleted them. */
export function characterOf(fight: Fight, hero: Hero): OwnCharacter | undefined {
  const id = savedIdOf(fight, hero);
  return id === undefined ? undefined : characterWithId(fight.services.store, fight.row.guild, id);
}

/** The saved character whom a combatant joined as, if any. */
export function savedHeroNamed(fight: Fight, name: string): OwnCharacter | undefined {
  const saved = entrantsIn(fight).find((each) => each.name === name)?.saved;
  return saved && characterWithId(fight.services.store, fight.row.guild, saved.id);
}

export function savedPartyOf(fight: Fight): SavedHero[] {
  return heroesIn(fight).flatMap((entrant) => {
    const hero = characterOf(fight, entrant);
    return hero ? { name: entrant.name, hero } : [];
  });
}
