import { quitAdventure } from "../../fights/changing/adventures.ts";
import { inAdventure } from "../core/access.ts";
import { type Command, command } from "../core/command.ts";

export const adventureEnd: Command = command({
  name: "adventure end",
  access: "anyone",
  options: {},
  run: (context) => quitAdventure(inAdventure(context)),
});
