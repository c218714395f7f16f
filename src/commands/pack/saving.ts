import { isDeepStrictEqual } from "node:util";
import { contentOf, type Pack } from "../../content/pack.ts";
import { writePack } from "../../content/write-pack.ts";
import type { Content } from "../../engine/content.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { checkAccess } from "../core/access.ts";
import type { Context } from "../core/context.ts";
import { newName, type OptionSpec } from "../core/options.ts";
import { must, refused } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";
import { describePack, readUpload, shelve, suggestPacks } from "./shelf.ts";

export const intoPack: OptionSpec<string | undefined> = newName("save-pack", suggestPacks);

/** A running fight may have secrets, which only its GM may carry off. */
export function checkMaySave(context: Context): void {
  if (!context.table.row.over) checkAccess(context, "gm");
}

/** Adds entries from the channel's fight to a pack. Creatures that the server has just so already are left out. */
export function saveInto(context: Context, packName: string | undefined, added: Partial<Content>): Reply {
  const { rules } = context.table;
  const name = packName ?? `${rules.name}-saved`;
  const old = byName(name, context.store.packs.all(context.caller.guild));
  if (old && old.rules !== rules.name)
    throw refused("shelf-other-game", { name: old.name, game: say(`game-${old.rules}`) });
  const { creatures } = context.library(rules);
  const content = contentOf(rules, (list) => {
    const fresh = (added[list] ?? []).filter((entry) => !isDeepStrictEqual(entry, byName(entry.name, creatures)));
    return [...(old?.content[list] ?? []).filter((entry) => !byName(entry.name, fresh)), ...fresh];
  });
  const draft: Pack = { name: old?.name ?? name, rules: rules.name, content };
  if (Object.values(content).every((list) => list.length === 0)) throw refused("shelf-nothing-new");
  // Going through a file puts it to every check that an import gets.
  const { pack } = readUpload(context, must(writePack(draft, "json")), undefined);
  shelve(context, pack);
  const command = added.encounters ? "/combat new" : "/spawn";
  return context.confide([say("shelf-saved", { command }), describePack(pack)]);
}
