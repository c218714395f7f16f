import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { handOutLink } from "../board/handing-out.ts";
import { type Command, command } from "../core/command.ts";

export const packEdit: Command = command({
  name: "pack edit",
  access: "pack-keeper",
  options: {},
  run(context) {
    if (!context.services.boardUrl) throw new UserError(say("board-off"));
    return handOutLink(context, { kind: "editor", name: context.caller.user.name }, say("board-link-editor"));
  },
});
