import { readStats, writeStats } from "../../content/stats.ts";
import type { Creature } from "../../engine/content.ts";
import type { Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import type { Character } from "../../storage/characters.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { newName } from "../core/options.ts";
import { must, refused } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";
import { STAT_OPTIONS, statLines } from "../core/stat-options.ts";
import { characterName, checkNameIsFree, ownCharacter, ownCharacters, showCharacters } from "./roster.ts";

export const characterEdit: Command = command({
  name: "character edit",
  access: "anyone",
  options: { name: characterName, rename: newName("edit-rename"), ...STAT_OPTIONS },
  run(context, values) {
    const character = ownCharacter(context, values.name);
    const { creature } = character;
    const stats = statLines(values);
    if (stats || values.rename) {
      return change(context, character, { ...creature, name: values.rename ?? creature.name }, stats);
    }
    const label = context.wording.plain(say("form-stats"));
    const form = { id: formId(character), title: creature.name, label, text: writeStats(creature) };
    return { ...showCharacters(context, [say("character-edit-how")], [character]), form };
  },
});

function formId({ id }: Character): string {
  return `character:${id}`;
}

/** The box holds the whole stat block, so a line that was taken out of it clears its field. */
export function submitCharacterForm(context: Context, id: string, text: string): Reply {
  const character = ownCharacters(context).find((each) => formId(each) === id);
  if (!character) throw refused("character-gone");
  const { name, hero } = character.creature;
  return change(context, character, { name, ...(hero !== undefined && { hero }) }, text);
}

function change(
  context: Context,
  { id, guild, rules: named }: Character,
  base: Partial<Creature> & Named,
  stats: string,
): Reply {
  const rules = ruleSetNamed(named);
  const creature = must(readStats(stats, base, rules, context.library(rules), context.wording.name));
  checkNameIsFree(context, creature.name, id);
  context.store.characters.change(guild, id, creature);
  return showCharacters(context, [say("character-changed")], [{ rules: named, creature }]);
}
