import type { Creature } from "../engine/content.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Named } from "../engine/names.ts";
import { byName, findByName } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import type { Caller } from "../engine/request.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { Store } from "../storage/store.ts";

type Owner = Pick<Caller, "guild" | "user">;

/** A saved character, as its owner knows it. */
export interface OwnCharacter extends Named {
  readonly id: number;
  readonly rules: RuleSet;
  readonly creature: Creature;
}

export function charactersOf(store: Store, { guild, user }: Owner): OwnCharacter[] {
  return store.characters
    .of(guild, user.id)
    .map(({ id, rules, creature }) => ({ id, name: creature.name, rules: ruleSetNamed(rules), creature }));
}

export function findCharacter(store: Store, owner: Owner, typed: string): OwnCharacter {
  const own = charactersOf(store, owner);
  if (own.length === 0) throw new UserError(say("no-characters"));
  return orThrow(findByName(typed, own, "character"));
}

export function addCharacter(store: Store, owner: Owner, rules: RuleSet, creature: Creature): void {
  checkNameIsFree(store, owner, creature.name);
  if (charactersOf(store, owner).length >= LIMITS.charactersPerUser) {
    throw new UserError(say("too-many-characters", { most: LIMITS.charactersPerUser }));
  }
  if (store.characters.count(owner.guild) >= LIMITS.charactersPerServer) {
    throw new UserError(say("too-many-server-characters", { most: LIMITS.charactersPerServer }));
  }
  store.characters.add({ guild: owner.guild, user: owner.user.id, rules: rules.name, creature });
}

export function changeCharacter(store: Store, owner: Owner, id: number, creature: Creature): void {
  checkNameIsFree(store, owner, creature.name, id);
  store.characters.change(owner.guild, id, creature);
}

function checkNameIsFree(store: Store, owner: Owner, name: string, except?: number): void {
  const namesake = byName(name, charactersOf(store, owner));
  if (namesake && namesake.id !== except) throw new UserError(say("character-exists", { name: namesake.name }));
}
