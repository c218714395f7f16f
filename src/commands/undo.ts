import { undoGift } from "../fights/gifts.ts";
import { undoLast } from "../fights/undo.ts";
import { type Command, command } from "./core/command.ts";

export const undo: Command = command({
  name: "undo",
  access: "gm",
  options: {},
  run(context) {
    const told = context.latest?.over ? undoGift(context) : undefined;
    return told ? context.tellPrivately(told, { private: false }) : undoLast(context);
  },
});
