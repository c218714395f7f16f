import { chooseWay } from "../../fights/changing/adventures.ts";
import { inAdventure } from "../core/access.ts";
import { type Command, command } from "../core/command.ts";
import { flag, required, text } from "../core/options.ts";

export const adventureChoose: Command = command({
  name: "adventure choose",
  access: "anyone",
  options: {
    option: required(
      text("adventure-option", ({ fight, wording }) =>
        (fight.adventuring?.page?.ways ?? []).map(({ name, label }) => ({ label: wording.plain(label), value: name })),
      ),
    ),
    onward: flag("adventure-onward"),
  },
  run: (context, { option, onward }) => chooseWay(inAdventure(context), option, onward),
});
