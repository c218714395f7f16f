import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { libraryOf } from "../content/library.ts";
import type { Pack } from "../content/pack.ts";
import { contentOf } from "../content/pack.ts";
import { readPack } from "../content/read-pack.ts";
import { writePack } from "../content/write-pack.ts";
import type { Content } from "../engine/content.ts";
import { LIMITS } from "../engine/limits.ts";
import { byName } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { StoredPack } from "../storage/packs.ts";
import type { Store } from "../storage/store.ts";
import { FORMAT, upgraded } from "../storage/upgrades.ts";

export type PackFileFormat = Parameters<typeof writePack>[1];

/** Keyed by what the packs hold, so that it can neither go stale nor show one server another's. */
const libraries = new LRUCache<string, Content>({ max: 200, maxSize: 16 * 2 ** 20 });

export function parsePack({ name, rules, json, format }: StoredPack): Pack {
  return { name, rules, content: upgraded("content", JSON.parse(json), format) };
}

export function storedPack({ name, rules, content }: Pack): StoredPack {
  return { name, rules, json: JSON.stringify(content), format: FORMAT };
}

/** All that a server can use in a game: its own packs, newest first, and then the starter pack. */
export function libraryFor(store: Store, guild: string, rules: RuleSet): Content {
  const isOfGame = (pack: { rules: string }) => pack.rules === rules.name;
  const own = store.packs.summaries(guild).filter(isOfGame);
  const key = `${rules.name} ${own.map(({ hash }) => hash)}`;
  const known = libraries.get(key);
  if (known) return known;
  const library = libraryOf(rules, store.packs.all(guild).filter(isOfGame).map(parsePack));
  libraries.set(key, library, { size: own.reduce((sum, { bytes }) => sum + bytes, 1) });
  return library;
}

/** Stores a pack in the place of any of the same name, and says whether there was one. */
export function installPack(store: Store, guild: string, pack: StoredPack): boolean {
  const old = byName(pack.name, store.packs.summaries(guild));
  if (old) store.packs.remove(guild, old.name);
  store.packs.add(guild, pack);
  const all = store.packs.summaries(guild);
  if (all.length > LIMITS.packsPerServer) throw new UserError(say("too-many-packs", { most: LIMITS.packsPerServer }));
  if (all.reduce((sum, { bytes }) => sum + bytes, 0) > LIMITS.packBytesPerServer) {
    throw new UserError(say("packs-too-large", { megabytes: LIMITS.packBytesPerServer / 2 ** 20 }));
  }
  return old !== undefined;
}

/** Gives a check that a pack is still as it is now, for work that is finished in a later transaction. */
export function watchPack(store: Store, guild: string, name: string): () => void {
  const hashNow = () => byName(name, store.packs.summaries(guild))?.hash;
  const before = hashNow();
  return () => {
    if (hashNow() !== before) throw new UserError(say("packs-changed-meanwhile", { name }));
  };
}

/** Entries to be added to the pack of a name, which is made if need be. */
export interface Extension {
  readonly name: string;
  readonly rules: string;
  readonly added: Partial<Content>;
  readonly installed: readonly StoredPack[];
}

/** Creatures that the server has just so already are left out. */
export function extendedPack({ name, rules: game, added, installed: stored }: Extension): Pack {
  const [rules, installed] = [ruleSetNamed(game), stored.map(parsePack)];
  const old = byName(name, installed);
  if (old && old.rules !== game) {
    throw new UserError(say("packs-other-game", { name: old.name, game: say(`game-${old.rules}`) }));
  }
  const { creatures } = libraryOf(rules, installed);
  const content = contentOf(rules, (list) => {
    const fresh = (added[list] ?? []).filter((entry) => !isDeepStrictEqual(entry, byName(entry.name, creatures)));
    return [...(old?.content[list] ?? []).filter((entry) => !byName(entry.name, fresh)), ...fresh];
  });
  if (Object.values(content).every((list) => list.length === 0)) throw new UserError(say("packs-nothing-new"));

  // Going through a file puts it to every check that an import gets.
  const file = orThrow(writePack({ name: old?.name ?? name, rules: game, content }, "json"));
  return orThrow(readPack(file, { installed })).pack;
}
