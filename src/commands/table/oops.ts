import { askToUndo } from "../../fights/changing/undo.ts";
import { type Command, command } from "../core/command.ts";

export const oops: Command = command({
  name: "oops",
  access: "anyone",
  options: {},
  run: askToUndo,
});
