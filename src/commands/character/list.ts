import { say } from "../../engine/phrase.ts";
import { charactersOf } from "../../guilds/characters.ts";
import { charactersMessage } from "../../views/saved.ts";
import { type Command, command } from "../core/command.ts";
import { replyWith } from "../core/reply.ts";

export const characterList: Command = command({
  name: "character list",
  access: "anyone",
  options: {},
  run(context) {
    const own = charactersOf(context.store, context.caller);
    return replyWith(charactersMessage(context.wording.language, own.length === 0 ? [say("no-characters")] : [], own));
  },
});
