import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/games.ts";
import { file, flag, required } from "../core/options.ts";
import { refused } from "../core/refused.ts";
import { readUpload } from "../pack/shelf.ts";
import { addCharacter, ownCharacters, showCharacters } from "./roster.ts";

export const characterImport: Command = command({
  name: "character import",
  access: "anyone",
  options: { file: required(file("character-file")), rules: game("import-rules"), replace: flag("import-replace") },
  run(context, { file, rules: named, replace }) {
    const { pack, notes } = readUpload(context, file, named);
    const { creatures, ...others } = pack.content;
    if (creatures.length === 0 || Object.values(others).some((list) => list.length > 0))
      throw refused("not-characters");
    for (const creature of creatures) {
      const old = byName(creature.name, ownCharacters(context));
      if (old && !replace) throw refused("character-would-be-replaced", { name: old.name });
      // Keeping the row lets the fights that it is in still pay it.
      if (old?.rules === pack.rules) context.store.characters.change(old.guild, old.id, creature);
      else {
        if (old) context.store.characters.remove(old.guild, old.id);
        addCharacter(context, pack.rules, creature);
      }
    }
    const imported = creatures.map((creature) => ({ rules: pack.rules, creature }));
    return showCharacters(context, [say("characters-imported", { count: creatures.length }), ...notes], imported);
  },
});
