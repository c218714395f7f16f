import { LRUCache } from "lru-cache";
import { libraryOf } from "../../content/library.ts";
import type { Content } from "../../engine/content.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { Store } from "../../storage/store.ts";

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
