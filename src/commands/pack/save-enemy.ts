import { checkMaySave } from "../core/access.ts";
import { type Command, command } from "../core/command.ts";
import { intoPack, who } from "../core/common-options.ts";
import { newName } from "../core/options.ts";
import { saveIntoPack } from "./inventions.ts";

export const packSaveEnemy: Command = command({
  name: "pack save-enemy",
  access: "pack-keeper",
  options: { who, name: newName("save-enemy-name"), pack: intoPack },
  run(context, { who, name, pack }) {
    checkMaySave(context);
    const { rules, state } = context.fight;
    const creature = rules.creatureOf(state, context.combatantNamed(who));
    const creatures = [{ ...creature, name: name ?? creature.name }];
    return saveIntoPack(context, pack, { creatures }, "/spawn");
  },
});
