import { contentOf } from "../../content/pack.ts";
import { writePack } from "../../content/write-pack.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow } from "../../engine/user-error.ts";
import { findCharacter } from "../../heroes/characters.ts";
import { type Command, command } from "../core/command.ts";
import { characterName, fileFormat } from "../core/common-options.ts";

export const characterExport: Command = command({
  name: "character export",
  access: "anyone",
  options: { name: characterName, format: fileFormat },
  run(context, { name: typed, format = "yaml" }) {
    const { name, rules, creature } = findCharacter(context.store, context.caller, typed);
    const content = contentOf(rules, (list) => (list === "creatures" ? [creature] : []));
    return context.tellPrivately([say("character-exported")], {
      file: orThrow(writePack({ name, rules: rules.name, content }, format)),
    });
  },
});
