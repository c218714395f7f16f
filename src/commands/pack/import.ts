import { isUnnamed } from "../../content/reading/table-name.ts";
import { withoutNumber } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import { file, newName, required } from "../core/options.ts";
import { PackWork, tellLoss } from "../core/pack-work.ts";
import { slowly } from "../core/reply.ts";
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
    const { services, caller, wording, call } = context;
    const work = new PackWork(context);
    const read = async () => {
      const task = { ...upload, language: wording.language, installed: work.installed };
      const result = await services.workers.run(caller.guild, "readPack", task);
      return { ...result, loss: await work.lossOf(result.pack.name, result.pack) };
    };
    return slowly(read, (later, { pack, summary, notes, loss }) => {
      const { name } = pack;
      work.store(later, name, pack, loss && call);
      if (loss) return tellLoss(later, [say("packs-replaced"), summary, ...notes], loss);
      const isMadeUp = upload.name === undefined && isUnnamed(upload.file.name) && isUnnamed(withoutNumber(name));
      const advice = isMadeUp ? [say("packs-unnamed", { name })] : [];
      return later.tellPrivately([say("packs-imported"), summary, ...advice, ...notes]);
    });
  },
});
