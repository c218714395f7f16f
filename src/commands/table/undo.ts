import { undoLast } from "../../fights/changing/undo.ts";
import { checkAccess } from "../core/access.ts";
import { type Command, command } from "../core/command.ts";
import { undoSideEffect } from "../core/side-effects.ts";

export const undo: Command = command({
  name: "undo",
  access: "anyone",
  options: {},
  run(context) {
    // What the rivals have agreed to is the undo of an entry.
    const undone = context.agreed ? undefined : undoSideEffect(context);
    if (undone) return undone;
    checkAccess(context, "gm");
    return undoLast(context);
  },
});
