import type { Creature } from "../engine/content.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import { LIMITS } from "../engine/limits.ts";
import { baseOf, byName, findByName, freshNames, type Named } from "../engine/names.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { Store } from "../storage/store.ts";
import type { SavedCharacter } from "../storage/tables/characters.ts";

export interface Owner {
  readonly guild: string;
  readonly user: { readonly id: string };
}

/** A saved character, with their name and their game at hand. */
export interface OwnCharacter extends Named, Omit<SavedCharacter, "rules"> {
  readonly rules: RuleSet;
}

export function charactersOf(store: Store, { guild, user }: Owner): OwnCharacter[] {
  return store.characters
    .of(guild, user.id)
    .filter(({ members }) => members === null)
    .map(fromRow);
}

/** There is none if their owner has deleted them. */
export function characterWithId(store: Store, guild: string, id: number): OwnCharacter | undefined {
  const row = store.characters.get(guild, id);
  return row && fromRow(row);
}

function fromRow(row: SavedCharacter): OwnCharacter {
  return { ...row, name: row.creature.name, rules: ruleSetNamed(row.rules) };
}

export function findCharacter(store: Store, owner: Owner, typed: string): OwnCharacter {
  const own = charactersOf(store, owner);
  if (own.length === 0) throw new UserError(say("no-characters"));
  return orThrow(findByName(typed, own, "character"));
}

/** Saves a ready-made hero as somebody's own. `checkRoomFor` says whether they may have another. */
export function addCharacter(
  store: Store,
  { guild, user }: Owner,
  rules: RuleSet,
  model: Creature,
  name: string,
): OwnCharacter {
  const creature = copyOf(model, name);
  return fromRow(store.characters.add({ guild, user: user.id, rules: rules.name, creature, class: model.name }));
}

/** The description is of the ready-made hero, and would outlast any change to their stats. */
export function copyOf({ description: _, ...model }: Creature, name: string): Creature {
  return { ...model, name };
}

/** Only `heroes` calls this, so that a character's stat block and the account of their gains stay in step. */
export function storeCharacter(store: Store, { name: _, rules, ...character }: OwnCharacter): void {
  store.characters.save({ ...character, rules: rules.name });
}

/** They go by their class, as `Warrior` or `Warrior 2`, and so their name is translated like any ready-made hero's. */
export function isNamedForClass(character: Pick<OwnCharacter, "class" | "creature">): boolean {
  return baseOf(character.creature.name) === character.class;
}

/** The name itself, if the owner has no character or band of that name. Otherwise a numbered one that none of the `others` has either. */
export function freeNameFor(store: Store, { guild, user }: Owner, name: string, others: readonly Named[] = []): string {
  const own = store.characters.of(guild, user.id).map(({ creature }) => creature);
  return byName(name, own)
    ? (freshNames(baseOf(name), 1, [...own, ...others, { name: baseOf(name) }])[0] ?? name)
    : name;
}

/** Characters and bands share their limits, and their names, since `/join` takes either by its name. */
export function checkRoomFor(store: Store, owner: Owner, name: string, ...why: Phrase[]): void {
  checkNameIsFree(store, owner, name);
  const own = store.characters.of(owner.guild, owner.user.id);
  if (own.length >= LIMITS.charactersPerUser) {
    const hint = own.some(({ members }) => members) ? [say("bands-count-too")] : [];
    throw new UserError(...why, say("too-many-characters", { most: LIMITS.charactersPerUser }), ...hint);
  }
  if (store.characters.count(owner.guild) >= LIMITS.charactersPerServer) {
    throw new UserError(...why, say("too-many-server-characters", { most: LIMITS.charactersPerServer }));
  }
}

export function checkNameIsFree(store: Store, { guild, user }: Owner, name: string, except?: number): void {
  const own = store.characters.of(guild, user.id).map((row) => ({ ...row, name: row.creature.name }));
  const namesake = byName(name, own);
  if (!namesake || namesake.id === except) return;
  throw new UserError(say(namesake.members ? "band-exists" : "character-exists", { name: namesake.name }));
}
