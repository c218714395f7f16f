import { readStats, writeStats } from "../../content/typed/stats.ts";
import type { Creature } from "../../engine/content.ts";
import type { Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { charactersOf, findCharacter, type OwnCharacter } from "../../heroes/characters.ts";
import { editCharacter } from "../../heroes/editing.ts";
import { controlId, NO_STAMP } from "../../views/control-id.ts";
import { charactersMessage } from "../../views/screens/saved.ts";
import { type Command, command } from "../core/command.ts";
import { characterName, STAT_OPTIONS, statLines } from "../core/common-options.ts";
import type { Context } from "../core/context.ts";
import { emoji, newName } from "../core/options.ts";
import { type Reply, replyWith } from "../core/reply.ts";

export const characterEdit: Command = command({
  name: "character edit",
  access: "anyone",
  options: { name: characterName, rename: newName("edit-rename"), ...STAT_OPTIONS, icon: emoji("icon") },
  run(context, values) {
    const character = findCharacter(context.store, context.caller, values.name);
    const { creature } = character;
    const stats = statLines(values);
    if (stats || values.rename || values.icon) {
      const { rename: name = creature.name, icon = creature.icon } = values;
      return change(context, character, { ...creature, name, icon }, stats);
    }
    const label = context.wording.plain(say("form-stats"));
    const form = {
      id: controlId("stats", NO_STAMP, character.id),
      title: creature.name,
      boxes: [{ id: "text", label, text: writeStats(creature), isLong: true, isRequired: true }],
    };
    return {
      ...replyWith(charactersMessage(context.wording.language, [say("character-edit-how")], [character])),
      form,
    };
  },
});

/** The box holds the whole stat block, so a line that was taken out of it clears its field. */
export function submitCharacterForm(context: Context, id: string, text: string): Reply {
  const character = charactersOf(context.store, context.caller).find((each) => String(each.id) === id);
  if (!character) throw new UserError(say("character-gone"));
  const { name, hero } = character.creature;
  return change(context, character, { name, ...(hero !== undefined && { hero }) }, text);
}

function change(context: Context, character: OwnCharacter, base: Partial<Creature> & Named, stats: string): Reply {
  const library = context.library(character.rules);
  const creature = orThrow(readStats(stats, base, character.rules, library, context.wording.name));
  editCharacter(context.store, character, creature, library);
  return replyWith(
    charactersMessage(context.wording.language, [say("character-changed")], [{ ...character, creature }]),
  );
}
