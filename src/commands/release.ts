import { type Command, command } from "./core/command.ts";
import { required, text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const release: Command = command({
  name: "release",
  access: "anyone",
  options: {
    spell: required(text("release-spell", legal("release", "spell"))),
    target: text("release-target", legal("release", "target")),
    as,
  },
  run: (context, { as, ...values }) => act(context, as, { verb: "release", ...values }),
});
