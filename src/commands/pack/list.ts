import { starterPack } from "../../content/library.ts";
import { say } from "../../engine/phrase.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import { describePack } from "./shelf.ts";

export const packList: Command = command({
  name: "pack list",
  access: "curator",
  options: {},
  run(context) {
    const own = context.store.packs.all(context.caller.guild);
    const heading = own.length > 0 ? say("shelf-own") : say("shelf-empty");
    return context.confide([
      heading,
      ...own.map(describePack),
      say("shelf-starters"),
      ...RULE_SETS.map(starterPack).map(describePack),
    ]);
  },
});
