import { findByName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow } from "../../engine/user-error.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { PackWork, tellLoss } from "../core/pack-work.ts";
import { slowly } from "../core/reply.ts";
import { suggestPacks } from "../core/suggestions.ts";

export const packRemove: Command = command({
  name: "pack remove",
  access: "pack-keeper",
  options: { name: required(text("pack-name", suggestPacks)) },
  run(context, { name: typed }) {
    const work = new PackWork(context);
    const { name } = orThrow(findByName(typed, work.installed, "pack"));
    return slowly(
      () => work.lossOf(name),
      (later, loss = { told: [], copy: undefined }) => {
        work.store(later, name, undefined, context.call);
        return tellLoss(later, [say("packs-removed", { name })], loss);
      },
    );
  },
});
