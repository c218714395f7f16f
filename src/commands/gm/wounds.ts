import { say } from "../../engine/phrase.ts";
import { setWounds } from "../../fights/changing/wounds.ts";
import { type Command, command } from "../core/command.ts";
import { onOrOff } from "../core/common-options.ts";

export const gmWounds: Command = command({
  name: "gm wounds",
  access: "gm",
  options: { mode: onOrOff("wounds-mode") },
  run: (context, { mode }) =>
    setWounds(context, mode) ?? context.tellPrivately([say(`wounds-${mode}`)], { private: false }),
});
