import { say } from "../../engine/phrase.ts";
import { installPack } from "../../guilds/packs.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import { file, required } from "../core/options.ts";
import { readUpload } from "../core/pack-work.ts";

export const packImport: Command = command({
  name: "pack import",
  access: "pack-keeper",
  options: { file: required(file("pack-file")), rules: game("import-rules") },
  run: (context, { file, rules }) =>
    readUpload(context, file, rules, (later, { pack, summary, notes }) => {
      const replaced = installPack(later.store, later.caller.guild, pack);
      return later.tellPrivately([replaced ? say("packs-replaced") : say("packs-imported"), summary, ...notes]);
    }),
});
