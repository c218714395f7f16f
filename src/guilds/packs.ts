import { isDeepStrictEqual } from "node:util";
import { libraryOf } from "../content/library.ts";
import { contentOf, type Pack } from "../content/pack.ts";
import { readPack } from "../content/reading/read-pack.ts";
import { writePack } from "../content/write-pack.ts";
import type { Content } from "../engine/content.ts";
import { LIMITS } from "../engine/limits.ts";
import { byName, type Described } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { Store } from "../storage/store.ts";
import type { StoredPack } from "../storage/tables/packs.ts";
import { FORMAT, upgraded } from "../storage/tables/upgrades.ts";

export type PackFileFormat = Parameters<typeof writePack>[1];

export function parsePack({ name, rules, open, json, format }: StoredPack): Pack {
  return { name, rules, open, content: upgraded("content", JSON.parse(json), format) };
}

export function storedPack({ name, rules, open = false, content }: Pack): StoredPack {
  return { name, rules, open, json: JSON.stringify(content), format: FORMAT };
}

/** Stores a pack in the place of any of the same name. */
export function installPack(store: Store, guild: string, pack: StoredPack): void {
  const old = byName(pack.name, store.packs.summaries(guild));
  if (old) store.packs.remove(guild, old.name);
  store.packs.add(guild, pack);
  const all = store.packs.summaries(guild);
  if (all.length > LIMITS.packsPerServer) throw new UserError(say("too-many-packs", { most: LIMITS.packsPerServer }));
  if (all.reduce((sum, { bytes }) => sum + bytes, 0) > LIMITS.packBytesPerServer) {
    throw new UserError(say("packs-too-large", { megabytes: LIMITS.packBytesPerServer / 2 ** 20 }));
  }
}

/** Gives a check that a pack is still as it is now, for work that is finished in a later transaction. */
export function watchPacks(store: Store, guild: string): (name: string) => void {
  const before = store.packs.summaries(guild);
  return (name) => {
    if (byName(name, store.packs.summaries(guild))?.hash === byName(name, before)?.hash) return;
    throw new UserError(say("packs-changed-meanwhile", { name }));
  };
}

/** Entries to be added to the pack of a name, which is made if need be. */
export interface Extension {
  readonly name: string;
  readonly rules: string;
  readonly added: Partial<Content>;
  /** Without this, creatures that the server has just so already are left out. */
  readonly keepsKnown?: boolean;
  readonly installed: readonly StoredPack[];
}

export function extendedPack({ name, rules: game, added, keepsKnown, installed: stored }: Extension): Pack {
  const [rules, installed] = [ruleSetNamed(game), stored.map(parsePack)];
  const old = byName(name, installed);
  if (old && old.rules !== game) {
    throw new UserError(say("packs-other-game", { name: old.name, game: say(`game-${old.rules}`) }));
  }
  const { creatures } = libraryOf(rules, installed);
  const isNew = (entry: Described) => keepsKnown || !isDeepStrictEqual(entry, byName(entry.name, creatures));
  const fresh = contentOf(rules, (list) => (added[list] ?? []).filter(isNew));
  if (Object.values(fresh).every((list) => list.length === 0)) throw new UserError(say("packs-nothing-new"));

  // Going through a file puts the new entries to every check that an import gets, and leaves the stored ones alone.
  const file = orThrow(writePack({ name, rules: game, content: fresh }, "json"));
  const { content: checked } = orThrow(readPack(file, { installed, replacesNothing: true })).pack;
  const content = contentOf(rules, (list) => {
    const entries = checked[list] ?? [];
    return [...(old?.content[list] ?? []).filter((entry) => !byName(entry.name, entries)), ...entries];
  });
  const pack = { name, ...old, rules: game, content };
  // It must still fit a file that can be imported.
  orThrow(writePack(pack, "json"));
  if (Object.values(content).flat().length > LIMITS.fileEntries) {
    throw new UserError(say("pack-too-many-entries", { most: LIMITS.fileEntries }));
  }
  return pack;
}
