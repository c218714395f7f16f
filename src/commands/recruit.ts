import { type Command, command } from "./core/command.ts";
import { required, text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const recruit: Command = command({
  name: "recruit",
  access: "anyone",
  options: {
    character: required(text("recruit-character", legal("recruit", "character"))),
    at: text("at", legal("recruit", "at")),
    as,
  },
  run: (context, { as, ...values }) => act(context, as, { verb: "recruit", ...values }),
});
