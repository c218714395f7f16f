import { writePack } from "../../content/write-pack.ts";
import { findByName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { orThrow } from "../../engine/user-error.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { suggestPacks } from "../core/suggestions.ts";

export const packRemove: Command = command({
  name: "pack remove",
  access: "pack-keeper",
  options: { name: required(text("pack-name", suggestPacks)) },
  run(context, { name }) {
    const { store, caller } = context;
    const pack = orThrow(findByName(name, store.packs.all(caller.guild), "pack"));
    store.packs.remove(caller.guild, pack.name);
    // A pack that was saved from fights exists nowhere else.
    const yaml = writePack(pack, "yaml");
    const copy = yaml instanceof Refusal ? writePack(pack, "json") : yaml;
    // One that is too large to copy must still be removable.
    if (copy instanceof Refusal) return context.tellPrivately([say("done")]);
    return context.tellPrivately([say("packs-removed", { name: pack.name })], { file: copy });
  },
});
