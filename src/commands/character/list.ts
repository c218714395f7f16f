import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { ownCharacters, showCharacters } from "./roster.ts";

export const characterList: Command = command({
  name: "character list",
  access: "anyone",
  options: {},
  run(context) {
    const own = ownCharacters(context);
    return showCharacters(context, own.length === 0 ? [say("no-characters")] : [], own);
  },
});
