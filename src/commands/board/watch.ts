import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { checkMayLink, handOutLink } from "./handing-out.ts";

export const boardWatch: Command = command({
  name: "board watch",
  access: "anyone",
  options: {},
  run(context) {
    checkMayLink(context);
    return handOutLink(context, { kind: "watch" }, say("board-link-watch"));
  },
});
