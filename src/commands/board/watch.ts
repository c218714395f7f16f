import { say } from "../../engine/phrase.ts";
import { checkMayLink, handOutLink } from "../core/board-links.ts";
import type { Command } from "../core/command.ts";
import { command } from "../core/command.ts";

export const boardWatch: Command = command({
  name: "board watch",
  access: "anyone",
  options: {},
  run(context) {
    checkMayLink(context);
    return handOutLink(context, { kind: "watch" }, say("board-link-watch"));
  },
});
