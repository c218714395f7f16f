import { isDeepStrictEqual } from "node:util";
import type { Creature } from "../../engine/content.ts";
import { byName, type Described, namesOf } from "../../engine/names.ts";
import { say, someOf } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { bandsOf, type Muster, muster } from "../../heroes/bands.ts";
import {
  addCharacter,
  charactersOf,
  checkRoomFor,
  copyOf,
  freeNameFor,
  isNamedForClass,
  type OwnCharacter,
} from "../../heroes/characters.ts";
import { adventureBesides } from "../../heroes/whereabouts.ts";
import type { Fight, FightContext } from "../fight.ts";
import { savedHeroesIn } from "./party.ts";

// Whom a user can join a fight as, and who it is that a name then brings.

export interface Joinable extends Described {
  readonly hero?: OwnCharacter;
  readonly band?: Muster;
}

/** The caller's own bands and characters for this game, which win on a name, and then the ready-made ones. */
export function joinableFor({ fight, caller, services }: FightContext): Joinable[] {
  const { library } = fight;
  const characters = charactersOf(services.store, caller).filter(({ rules }) => rules === fight.rules);
  const bands = bandsOf(services.store, caller).filter(({ rules }) => rules === fight.rules);
  const own: Joinable[] = [
    ...bands.map(({ name, icon, members }) => ({ name, icon, band: muster(members, characters, library) })),
    ...characters.map((hero) => ({ name: hero.name, icon: hero.creature.icon, hero })),
  ];
  const others = fight.rules.joinable(library).filter(({ name }) => !byName(name, own));
  return [...own, ...others.map(({ name, icon, description }) => ({ name, icon, description }))];
}

/** Whom `/join` means without a name: the user's only character or band, or else the first ready-made one. */
export function usualChoice(context: FightContext): string {
  const { fight } = context;
  const own = joinableFor(context).filter(({ hero, band }) => hero ?? band);
  // Playing a ready-made hero saves them, which must not make the plain command ambiguous.
  const made = own.filter(({ hero }) => !hero || !isNamedForClass(hero));
  if (made.length > 1) throw new UserError(say("choose-character", { names: someOf(namesOf(own)) }));
  const free = own.filter(({ hero }) => hero && isFree(fight, hero));
  return (made[0] ?? (free.length === 1 ? free[0] : fight.rules.joinable(fight.library)[0]))?.name ?? "";
}

/** The ready-made hero of this name, in the games whose adventures save their heroes. */
export function classNamed({ rules, library }: Fight, name: string): Creature | undefined {
  return rules.takings && byName(name, rules.joinable(library)) && byName(name, library.creatures);
}

/**
 * The saved hero whom the name of a class brings: the user's own of that name, unless they are busy. A single fight
 * then takes the ready-made one, and an adventure saves another.
 */
export function heroOfClass(
  context: FightContext,
  model: Creature,
  name: string | undefined,
): OwnCharacter | undefined {
  const { fight, caller, services } = context;
  const { rules, state } = fight;
  const own = charactersOf(services.store, caller).filter((hero) => hero.rules === rules);
  const free = own.filter((hero) => isFree(fight, hero));
  if (!fight.adventuring) return byName(model.name, free);

  const ofClass = free.filter((hero) => hero.class === model.name);
  const hasLeft = ({ id }: OwnCharacter) => rules.takings?.(state, []).some(({ character }) => character === id);
  // Rather than save yet another, take a `Warrior 2` who is unchanged, or whose plain name no hero of this game has.
  const isSpare = (hero: OwnCharacter) =>
    isNamedForClass(hero) && (!byName(model.name, own) || isDeepStrictEqual(hero.creature, copyOf(model, hero.name)));
  const found =
    (name === undefined ? undefined : byName(name, ofClass)) ??
    // Q10: whoever has left comes back as they were.
    ofClass.find(hasLeft) ??
    byName(model.name, free) ??
    (name === undefined ? ofClass.find(isSpare) : undefined);
  if (found) return found;

  const chosen = freeNameFor(services.store, caller, name ?? model.name, fight.rosterFor(null));
  checkRoomFor(services.store, caller, chosen, say("adventure-needs-room"));
  return addCharacter(services.store, caller, rules, model, chosen);
}

function isFree(fight: Fight, hero: OwnCharacter): boolean {
  return !savedHeroesIn(fight).has(hero.id) && !adventureBesides(fight.services.store, hero, fight.row);
}
