import type { Creature } from "../engine/content.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Named } from "../engine/names.ts";
import { byName, findByName } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { Store } from "../storage/store.ts";

export interface Owner {
  readonly guild: string;
  readonly user: { readonly id: string };
}

/** A saved character, as its owner knows it. */
export interface OwnCharacter extends Named {
  readonly id: number;
  readonly rules: RuleSet;
  readonly creature: Creature;
}

export function charactersOf(store: Store, { guild, user }: Owner): OwnCharacter[] {
  return store.characters
    .of(guild, user.id)
    .filter(({ members }) => members === null)
    .map(({ id, rules, creature }) => ({ id, name: creature.name, rules: ruleSetNamed(rules), creature }));
}

export function findCharacter(store: Store, owner: Owner, typed: string): OwnCharacter {
  const own = charactersOf(store, owner);
  if (own.length === 0) throw new UserError(say("no-characters"));
  return orThrow(findByName(typed, own, "character"));
}

export function addCharacter(store: Store, owner: Owner, rules: RuleSet, creature: Creature): void {
  checkRoomFor(store, owner, creature.name);
  store.characters.add({ guild: owner.guild, user: owner.user.id, rules: rules.name, creature, members: null });
}

export function changeCharacter(store: Store, owner: Owner, id: number, creature: Creature): void {
  checkNameIsFree(store, owner, creature.name, id);
  store.characters.change(owner.guild, id, creature);
}

/** Characters and bands share their limits, and their names, since `/join` takes either by its name. */
export function checkRoomFor(store: Store, owner: Owner, name: string): void {
  checkNameIsFree(store, owner, name);
  const own = store.characters.of(owner.guild, owner.user.id);
  if (own.length >= LIMITS.charactersPerUser) {
    const hint = own.some(({ members }) => members) ? [say("bands-count-too")] : [];
    throw new UserError(say("too-many-characters", { most: LIMITS.charactersPerUser }), ...hint);
  }
  if (store.characters.count(owner.guild) >= LIMITS.charactersPerServer) {
    throw new UserError(say("too-many-server-characters", { most: LIMITS.charactersPerServer }));
  }
}

function checkNameIsFree(store: Store, { guild, user }: Owner, name: string, except?: number): void {
  const own = store.characters.of(guild, user.id).map((row) => ({ ...row, name: row.creature.name }));
  const namesake = byName(name, own);
  if (!namesake || namesake.id === except) return;
  throw new UserError(say(namesake.members ? "band-exists" : "character-exists", { name: namesake.name }));
}
