import { byName, type Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import {
  addCharacter,
  characterWithId,
  checkRoomFor,
  freeNameFor,
  type OwnCharacter,
  type Owner,
} from "../../heroes/characters.ts";
import { editCharacter } from "../../heroes/editing.ts";
import type { Gift } from "../../heroes/gifts.ts";
import { beyond, duesOf } from "../../heroes/purse.ts";
import type { Change } from "../change.ts";
import type { Fight } from "../fight.ts";
import { entrantsIn, type Hero, heroesIn, savedIdOf } from "./party.ts";
import { payHeroes } from "./paying.ts";

// Saving ready-made heroes after their fight. An adventure saves them as they join, but one that an older release began did not.

export function unkeptHeroes(fight: Fight): Hero[] {
  return heroesIn(fight).filter((hero) => savedIdOf(fight, hero) === undefined);
}

/** Their players have not asked for this, so the limit on saved characters does not apply. */
export function keepAllHeroes(fight: Fight): void {
  for (const hero of unkeptHeroes(fight)) keep(fight, hero, usualNameOf(fight, hero));
}

/** What a ready-made hero has been given in this fight, and still has. */
export function giftsOfUnkept({ rules, state }: Fight, { name }: Named): Gift {
  // No saved character has the id 0.
  const { bought, lost, granted } = duesOf(0, rules.takings?.(state, [{ name, character: 0 }]) ?? []);
  return { experience: granted, things: beyond(bought, lost) };
}

/** A rematch would bring them without their gifts, unless they are saved. */
export function keepGiftedHeroes(fight: Fight): void {
  for (const hero of unkeptHeroes(fight)) {
    const { experience, things } = giftsOfUnkept(fight, hero);
    if (experience || things.length > 0) keep(fight, hero, usualNameOf(fight, hero));
  }
}

/** `/character keep`: saves the caller's heroes, or the one that `as` names. One who is saved already only takes the `name`. */
export function keepHeroes(fight: Fight, user: string, as?: string, name?: string): OwnCharacter[] {
  const { store } = fight.services;
  const own = heroesIn(fight).filter((hero) => hero.user.id === user);
  const unkept = own.filter((hero) => savedIdOf(fight, hero) === undefined);
  const meant = as === undefined ? (unkept.length > 0 ? unkept : own) : [orThrow(fight.find(as, own, "hero"))];
  const ids = (name === undefined ? meant : meant.slice(0, 1)).map((hero) => {
    const id = savedIdOf(fight, hero);
    const saved = id === undefined ? undefined : characterWithId(store, fight.row.guild, id);
    if (saved && name !== undefined) editCharacter(store, saved, { ...saved.creature, name }, fight.library);
    if (id !== undefined) return id;
    if (!fight.row.over) throw new UserError(say("keep-too-early"));
    const chosen = name ?? usualNameOf(fight, hero);
    checkRoomFor(store, ownerOf(fight, hero), chosen);
    return keep(fight, hero, chosen);
  });
  payHeroes(fight);
  fight.save();
  return ids.flatMap((id) => characterWithId(store, fight.row.guild, id) ?? []);
}

/** A kept hero is known by their name, which can change once an undo has reopened the fight. */
export function followRenaming({ fight, keptParty }: Change): void {
  if (keptParty.length === 0) return;
  const party = entrantsIn(fight);
  if (party.length !== keptParty.length) return;
  fight.details.kept = fight.details.kept?.map((kept) => {
    const index = keptParty.findIndex(({ name }) => name === kept.name);
    const [before, now] = [keptParty[index], party[index]];
    return now && now.user.id === before?.user.id && !byName(kept.name, party) ? { ...kept, name: now.name } : kept;
  });
}

/** They are saved as they came. What they won follows when the fight next pays its heroes. */
function keep(fight: Fight, hero: Hero, name: string): number {
  const { rules, state, details, services } = fight;
  const { id } = addCharacter(services.store, ownerOf(fight, hero), rules, rules.creatureOf(state, hero.name), name);
  details.kept = [...(details.kept ?? []), { name: hero.name, character: id }];
  return id;
}

function usualNameOf(fight: Fight, hero: Hero): string {
  return freeNameFor(fight.services.store, ownerOf(fight, hero), hero.name);
}

function ownerOf({ row: { guild } }: Fight, { user }: Hero): Owner {
  return { guild, user };
}
