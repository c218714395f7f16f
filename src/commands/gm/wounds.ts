import { say } from "../../engine/phrase.ts";
import { setWounds } from "../../fights/wounds.ts";
import type { Command } from "../core/command.ts";
import { command } from "../core/command.ts";
import { choice, required } from "../core/options.ts";

const MODES = ["on", "off"] as const;

export const gmWounds: Command = command({
  name: "gm wounds",
  access: "gm",
  options: {
    // The GM's menu of tools lists an option's suggestions, which one with fixed choices cannot have in Discord.
    mode: required({
      ...choice("wounds-mode", MODES),
      choices: undefined,
      suggest: ({ wording }) => MODES.map((value) => ({ label: wording.plain(say(`choice-${value}`)), value })),
    }),
  },
  run: (context, { mode }) =>
    setWounds(context, mode) ?? context.tellPrivately([say(`wounds-${mode}`)], { private: false }),
});
