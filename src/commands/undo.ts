import { undoLast } from "../fights/undo.ts";
import { type Command, command } from "./core/command.ts";

export const undo: Command = command({
  name: "undo",
  access: "gm",
  options: {},
  run: undoLast,
});
