import { undoGift } from "../fights/gifts.ts";
import { takeSideEffect } from "../fights/side-effects.ts";
import { undoLast } from "../fights/undo.ts";
import { type Command, command } from "./core/command.ts";
import { undoInvention } from "./core/inventions.ts";

export const undo: Command = command({
  name: "undo",
  access: "gm",
  options: {},
  run(context) {
    // What the rivals have agreed to is the undo of an entry.
    const effect = context.agreed ? undefined : takeSideEffect(context.fight);
    if (!effect) return undoLast(context);
    return "gift" in effect
      ? context.tellPrivately(undoGift(context, effect.gift), { private: false })
      : context.tellPrivately([undoInvention(context, effect.invention)]);
  },
});
