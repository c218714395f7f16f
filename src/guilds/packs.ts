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
import type { Store } from "../storage/store.ts";

/** Keyed by what the packs hold, so that it can neither go stale nor show one server another's. */
const libraries = new LRUCache<string, Content>({ max: 200, maxSize: 16 * 2 ** 20 });

/** All that a server can use in a game: its own packs, newest first, and then the starter pack. */
export function libraryFor(store: Store, guild: string, rules: RuleSet): Content {
  const packs = store.packs.summaries(guild).filter((pack) => pack.rules === rules.name);
  const key = `${rules.name} ${packs.map(({ hash }) => hash)}`;
  const known = libraries.get(key);
  if (known) return known;
  const library = libraryOf(rules, store.packs.all(guild));
  libraries.set(key, library, { size: packs.reduce((sum, { bytes }) => sum + bytes, 1) });
  return library;
}

/** Stores a pack in the place of any of the same name, and says whether there was one. */
export function installPack(store: Store, guild: string, pack: Pack): boolean {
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

/** Adds entries to a pack, which it makes if need be. Creatures that the server has just so already are left out. */
export function addToPack(
  store: Store,
  guild: string,
  rules: RuleSet,
  added: Partial<Content>,
  name = `${rules.name}-saved`,
): Pack {
  const installed = store.packs.all(guild);
  const old = byName(name, installed);
  if (old && old.rules !== rules.name) {
    throw new UserError(say("packs-other-game", { name: old.name, game: say(`game-${old.rules}`) }));
  }
  const { creatures } = libraryFor(store, guild, rules);
  const content = contentOf(rules, (list) => {
    const fresh = (added[list] ?? []).filter((entry) => !isDeepStrictEqual(entry, byName(entry.name, creatures)));
    return [...(old?.content[list] ?? []).filter((entry) => !byName(entry.name, fresh)), ...fresh];
  });
  if (Object.values(content).every((list) => list.length === 0)) throw new UserError(say("packs-nothing-new"));

  // Going through a file puts it to every check that an import gets.
  const file = orThrow(writePack({ name: old?.name ?? name, rules: rules.name, content }, "json"));
  const { pack } = orThrow(readPack(file, { language: "en", installed }));
  installPack(store, guild, pack);
  return pack;
}
