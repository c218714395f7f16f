import { starterPack } from "../../content/library.ts";
import type { Pack } from "../../content/pack.ts";
import { writePack } from "../../content/write-pack.ts";
import { findByName } from "../../engine/names.ts";
import { orThrow } from "../../engine/user-error.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { describePack } from "../../views/saved.ts";
import { type Command, command } from "../core/command.ts";
import { fileFormat } from "../core/common-options.ts";
import type { Context } from "../core/context.ts";
import { required, text } from "../core/options.ts";

export const packExport: Command = command({
  name: "pack export",
  access: "pack-keeper",
  options: {
    name: required(
      text("pack-name", (context) => exportable(context).map(({ name }) => ({ label: name, value: name }))),
    ),
    format: fileFormat,
  },
  run(context, { name, format = "yaml" }) {
    const pack = orThrow(findByName(name, exportable(context), "pack"));
    return context.tellPrivately([describePack(pack)], { file: orThrow(writePack(pack, format)) });
  },
});

/** The starter packs make good patterns for a server's own. */
function exportable({ store, caller }: Context): Pack[] {
  return [...store.packs.all(caller.guild), ...RULE_SETS.map(starterPack)];
}
