import type { Content, Creature } from "../engine/content.ts";
import { hasBelonging } from "../engine/game/adventure.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import type { Store } from "../storage/store.ts";
import {
  addCharacter,
  checkNameIsFree,
  checkRoomFor,
  type OwnCharacter,
  type Owner,
  storeCharacter,
} from "./characters.ts";
import { nearestModel, originOf } from "./edits.ts";
import { purseIn } from "./purse.ts";

// What an owner changes by hand, which the table is told of.

/** Puts another stat block in the place of a character's. */
export function editCharacter(store: Store, character: OwnCharacter, creature: Creature, library: Content): void {
  checkNameIsFree(store, { guild: character.guild, user: { id: character.user } }, creature.name, character.id);
  const [before, after] = [purseIn(character.creature), purseIn(creature)];
  const { coins, potions, experience: added = 0 } = character.edited;
  const experience = added + (creature.experience ?? 0) - (character.creature.experience ?? 0);
  const { model, won } = originOf(character, library);
  storeCharacter(store, {
    ...character,
    creature,
    class: model?.name ?? character.class,
    won: won.filter((belonging) => hasBelonging(creature, belonging)),
    edited: {
      coins: coins + after.coins - before.coins,
      potions: potions + after.potions - before.potions,
      ...(experience !== 0 && { experience }),
    },
  });
}

/** Nothing shows what a character in a file has won, so all that sets them apart from their class counts as edited. */
export function importCharacter(
  store: Store,
  owner: Owner,
  rules: RuleSet,
  creature: Creature,
  library: Content,
): void {
  checkRoomFor(store, owner, creature.name);
  const model = nearestModel(creature, [], rules, library) ?? creature;
  const plain = { ...model, ...(model.coins && { coins: 0 }), ...(model.experience && { experience: 0 }) };
  editCharacter(store, addCharacter(store, owner, rules, plain, creature.name), creature, library);
}
