import { contentOf } from "../../content/pack.ts";
import { writePack } from "../../content/write-pack.ts";
import { say } from "../../engine/phrase.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import { must } from "../core/refused.ts";
import { fileFormat } from "../pack/shelf.ts";
import { characterName, ownCharacter } from "./roster.ts";

export const characterExport: Command = command({
  name: "character export",
  access: "anyone",
  options: { name: characterName, format: fileFormat },
  run(context, { name: typed, format = "yaml" }) {
    const { name, rules, creature } = ownCharacter(context, typed);
    const content = contentOf(ruleSetNamed(rules), (list) => (list === "creatures" ? [creature] : []));
    return context.confide([say("character-exported")], { file: must(writePack({ name, rules, content }, format)) });
  },
});
