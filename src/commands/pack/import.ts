import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/games.ts";
import { file, required } from "../core/options.ts";
import { describePack, readUpload, shelve } from "./shelf.ts";

export const packImport: Command = command({
  name: "pack import",
  access: "curator",
  options: { file: required(file("pack-file")), rules: game("import-rules") },
  run(context, { file, rules }) {
    const { pack, notes } = readUpload(context, file, rules);
    const replaced = shelve(context, pack);
    return context.confide([replaced ? say("shelf-replaced") : say("shelf-imported"), describePack(pack), ...notes]);
  },
});
