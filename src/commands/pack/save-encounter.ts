import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { checkMaySave } from "../core/access.ts";
import { type Command, command } from "../core/command.ts";
import { intoPack } from "../core/common-options.ts";
import { newName, required } from "../core/options.ts";
import { saveIntoPack } from "./inventions.ts";

export const packSaveEncounter: Command = command({
  name: "pack save-encounter",
  access: "pack-keeper",
  options: { name: required(newName("save-encounter-name")), pack: intoPack },
  run(context, { name, pack }) {
    checkMaySave(context);
    const { rules, state } = context.fight;
    const entries = rules.encounterOf?.(state, name);
    if (!entries) throw new UserError(say("no-encounters", { game: say(`game-${rules.name}`) }));
    if (entries.creatures?.length === 0) throw new UserError(say("start-needs-enemy"));
    return saveIntoPack(context, pack, entries, "/combat new");
  },
});
