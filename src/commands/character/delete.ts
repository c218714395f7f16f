import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { characterName, ownCharacter, showCharacters } from "./roster.ts";

export const characterDelete: Command = command({
  name: "character delete",
  access: "anyone",
  options: { name: characterName },
  run(context, { name }) {
    const character = ownCharacter(context, name);
    context.store.characters.remove(character.guild, character.id);
    return showCharacters(context, [say("character-deleted")], [character]);
  },
});
