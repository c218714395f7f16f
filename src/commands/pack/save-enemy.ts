import { type Command, command } from "../core/command.ts";
import { newName } from "../core/options.ts";
import { nameOf, who } from "../fight/directing.ts";
import { checkMaySave, intoPack, saveInto } from "./saving.ts";

export const packSaveEnemy: Command = command({
  name: "pack save-enemy",
  access: "curator",
  options: { who, name: newName("save-enemy-name"), pack: intoPack },
  run(context, { who, name, pack }) {
    checkMaySave(context);
    const creature = context.table.rules.creatureOf(context.table.state, nameOf(context, who));
    return saveInto(context, pack, { creatures: [{ ...creature, name: name ?? creature.name }] });
  },
});
