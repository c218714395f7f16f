import { starterPack } from "../../content/library.ts";
import type { Pack } from "../../content/pack.ts";
import { writePack } from "../../content/write-pack.ts";
import { findByName } from "../../engine/names.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { required, text } from "../core/options.ts";
import { must } from "../core/refused.ts";
import { describePack, fileFormat } from "./shelf.ts";

export const packExport: Command = command({
  name: "pack export",
  access: "curator",
  options: {
    name: required(
      text("pack-name", (context) => exportable(context).map(({ name }) => ({ label: name, value: name }))),
    ),
    format: fileFormat,
  },
  run(context, { name, format = "yaml" }) {
    const pack = must(findByName(name, exportable(context), "pack"));
    return context.confide([describePack(pack)], { file: must(writePack(pack, format)) });
  },
});

/** The starter packs make good patterns for a server's own. */
function exportable({ store, caller }: Context): Pack[] {
  return [...store.packs.all(caller.guild), ...RULE_SETS.map(starterPack)];
}
