import { starterPack } from "../../content/library.ts";
import { findByName } from "../../engine/names.ts";
import { orThrow } from "../../engine/user-error.ts";
import { storedPack } from "../../guilds/packs.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import { fileFormat } from "../core/common-options.ts";
import { required, text } from "../core/options.ts";
import { slowly } from "../core/reply.ts";
import { suggestPacks } from "../core/suggestions.ts";

export const packExport: Command = command({
  name: "pack export",
  access: "pack-keeper",
  options: {
    name: required(
      text("pack-name", (context) => [
        ...suggestPacks(context),
        ...RULE_SETS.map(starterPack).map(({ name }) => ({ label: name, value: name })),
      ]),
    ),
    format: fileFormat,
  },
  run({ store, services, caller: { guild } }, { name, format = "yaml" }) {
    // The starter packs make good patterns for a server's own.
    const packs = [...store.packs.all(guild), ...RULE_SETS.map(starterPack).map(storedPack)];
    const pack = orThrow(findByName(name, packs, "pack"));
    return slowly(
      () => services.workers.run(guild, "writePack", { pack, format }),
      (later, { summary, file }) => later.tellPrivately([summary], { file }),
    );
  },
});
