import { type Command, command } from "./core/command.ts";
import { required, text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const use: Command = command({
  name: "use",
  access: "anyone",
  options: {
    what: required(text("use-what", legal("use", "what"))),
    target: text("use-target", legal("use", "target")),
    replace: text("use-replace", legal("use", "replace")),
    as,
  },
  run: (context, { as, ...values }) => act(context, as, { verb: "use", ...values }),
});
