import { isUnnamed } from "../../content/table-name.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { installPack } from "../../guilds/packs.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import { file, newName, required } from "../core/options.ts";
import { readUpload } from "../core/pack-work.ts";
import { suggestPacks } from "../core/suggestions.ts";

export const packImport: Command = command({
  name: "pack import",
  access: "pack-keeper",
  options: {
    file: required(file("pack-file")),
    rules: game("import-rules"),
    name: newName("import-name", suggestPacks),
  },
  run(context, upload) {
    const { store, caller } = context;
    const before = store.packs.summaries(caller.guild);
    return readUpload(context, upload, (later, { pack, summary, notes }) => {
      const { name } = pack;
      const replaced = installPack(store, caller.guild, pack);
      const isMadeUp = upload.name === undefined && isUnnamed(upload.file.name) && isUnnamed(name.replace(/ \d+$/, ""));
      // Two pasted tables that were read at once have been given the same free name.
      if (isMadeUp && replaced && !byName(name, before)) throw new UserError(say("packs-changed-meanwhile", { name }));
      const advice = isMadeUp && !replaced ? [say("packs-unnamed", { name })] : [];
      return later.tellPrivately([say(replaced ? "packs-replaced" : "packs-imported"), summary, ...advice, ...notes]);
    });
  },
});
