import { say } from "../../engine/phrase.ts";
import { installPack } from "../../guilds/packs.ts";
import { describePack } from "../../views/saved.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import { file, required } from "../core/options.ts";

export const packImport: Command = command({
  name: "pack import",
  access: "pack-keeper",
  options: { file: required(file("pack-file")), rules: game("import-rules") },
  run(context, { file, rules }) {
    const { pack, notes } = context.readUpload(file, rules);
    const replaced = installPack(context.store, context.caller.guild, pack);
    return context.tellPrivately([
      replaced ? say("packs-replaced") : say("packs-imported"),
      describePack(pack),
      ...notes,
    ]);
  },
});
