import { starterPack } from "../../content/library.ts";
import { say } from "../../engine/phrase.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { describePack } from "../../views/saved.ts";
import { type Command, command } from "../core/command.ts";

export const packList: Command = command({
  name: "pack list",
  access: "pack-keeper",
  options: {},
  run(context) {
    const own = context.store.packs.all(context.caller.guild);
    const heading = own.length > 0 ? say("packs-own") : say("packs-empty");
    return context.tellPrivately([
      heading,
      ...own.map(describePack),
      say("packs-starters"),
      ...RULE_SETS.map(starterPack).map(describePack),
    ]);
  },
});
