import type { Pack } from "../../content/pack.ts";
import { readPack } from "../../content/read-pack.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName } from "../../engine/names.ts";
import { listOf, type Phrase, say } from "../../engine/phrase.ts";
import type { File } from "../../views/card.ts";
import type { Context } from "../core/context.ts";
import { choice, type OptionSpec } from "../core/options.ts";
import { must, refused } from "../core/refused.ts";
import type { Suggestion } from "../core/request.ts";

export const fileFormat: OptionSpec<"yaml" | "json" | "csv" | undefined> = choice("format", ["yaml", "json", "csv"]);

export function suggestPacks({ store, caller }: Context): Suggestion[] {
  return store.packs.summaries(caller.guild).map(({ name }) => ({ label: name, value: name }));
}

/** Reads a file, whose references may be to anything that the server can use. */
export function readUpload(context: Context, file: File, rules: string | undefined): { pack: Pack; notes: Phrase[] } {
  const installed = context.store.packs.all(context.caller.guild);
  return must(
    readPack(file, { rules, language: context.wording.language, installed, translate: context.wording.name }),
  );
}

/** Stores a pack in the place of any of the same name, and says whether there was one. */
export function shelve({ store, caller: { guild } }: Context, pack: Pack): boolean {
  const old = byName(pack.name, store.packs.summaries(guild));
  if (old) store.packs.remove(guild, old.name);
  store.packs.add(guild, pack);
  const all = store.packs.summaries(guild);
  if (all.length > LIMITS.packsPerServer) throw refused("too-many-packs", { most: LIMITS.packsPerServer });
  if (all.reduce((sum, { bytes }) => sum + bytes, 0) > LIMITS.packBytesPerServer) {
    throw refused("packs-too-large", { megabytes: LIMITS.packBytesPerServer / 2 ** 20 });
  }
  return old !== undefined;
}

export function describePack({ name, rules, content }: Pack): Phrase {
  const lists = Object.entries(content).filter(([, entries]) => entries.length > 0);
  const counts = lists.map(([list, { length }]) => say(`list-${list}`, { count: length }));
  return say("shelf-pack", { name, game: say(`game-${rules}`), counts: listOf(counts) });
}
