import { findByName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow } from "../../engine/user-error.ts";
import { watchPack } from "../../guilds/packs.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { slowly } from "../core/reply.ts";
import { suggestPacks } from "../core/suggestions.ts";

export const packRemove: Command = command({
  name: "pack remove",
  access: "pack-keeper",
  options: { name: required(text("pack-name", suggestPacks)) },
  run({ store, services, caller: { guild } }, { name }) {
    const pack = orThrow(findByName(name, store.packs.all(guild), "pack"));
    const checkUnchanged = watchPack(store, guild, pack.name);
    return slowly(
      // A pack that was saved from fights exists nowhere else, so the reply has a copy.
      () => services.workers.run(guild, "writePack", { pack, formats: ["yaml", "json"] }),
      (later, copy) => {
        checkUnchanged();
        store.packs.remove(guild, pack.name);
        // One that is too large to copy must still be removable.
        if ("refusal" in copy) return later.tellPrivately([say("done")]);
        return later.tellPrivately([say("packs-removed", { name: pack.name })], { file: copy.file });
      },
    );
  },
});
