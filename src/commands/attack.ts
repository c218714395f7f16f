import { type Command, command } from "./core/command.ts";
import { number, text } from "./core/options.ts";
import { act, as, legal } from "./fight/acting.ts";

export const attack: Command = command({
  name: "attack",
  access: "anyone",
  options: {
    target: text("attack-target", legal("attack", "target")),
    weapon: text("attack-weapon", legal("attack", "weapon")),
    aim: number("attack-aim", 0, 99),
    as,
  },
  run: (context, { as, aim, ...values }) => act(context, as, { verb: "attack", ...values, aim: aim || undefined }),
});
