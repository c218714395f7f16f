import { baseOf, byName, type Named, namesOf } from "../../engine/names.ts";
import { type SavedHero, savedPartyOf } from "../../fights/party/party.ts";
import { ownSeats } from "../../fights/seats.ts";
import { charactersOf, type OwnCharacter } from "../../heroes/characters.ts";
import { type Wording, wordingOf } from "../../views/words/wording.ts";
import type { Context } from "./context.ts";

/** The caller's saved heroes, first those of the channel's fight. A link reaches no others. */
export function ownHeroesFor(context: Context): SavedHero[] {
  const { store, caller, fightIfAny: fight } = context;
  const party = fight ? savedPartyOf(fight) : [];
  const here = party.filter(({ name }) => byName(name, ownSeats(context)));
  const others = (caller.link ? [] : charactersOf(store, caller))
    .filter(({ id, rules }) => rules.format.talents && !here.some(({ hero }) => hero.id === id))
    .map((hero) => ({ name: byName(hero.name, party) ? `${hero.name} (2)` : hero.name, hero }));
  return [...here, ...others];
}

/** Their names are not translated, unless they are their class's. */
export function wordingFor(
  { wording: { language } }: Context,
  heroes: readonly (Named & { readonly hero?: OwnCharacter })[],
): Wording {
  return wordingOf({ language, givenNames: namesOf(heroes.filter(({ name, hero }) => baseOf(name) !== hero?.class)) });
}
