import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { newName, required } from "../core/options.ts";
import { refused } from "../core/refused.ts";
import { checkMaySave, intoPack, saveInto } from "./saving.ts";

export const packSaveEncounter: Command = command({
  name: "pack save-encounter",
  access: "curator",
  options: { name: required(newName("save-encounter-name")), pack: intoPack },
  run(context, { name, pack }) {
    checkMaySave(context);
    const { rules, state } = context.table;
    const entries = rules.encounterOf?.(state, name);
    if (!entries) throw refused("no-encounters", { game: say(`game-${rules.name}`) });
    if (entries.creatures?.length === 0) throw refused("start-needs-enemy");
    return saveInto(context, pack, entries);
  },
});
