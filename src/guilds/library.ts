import { LRUCache } from "lru-cache";
import { libraryOf } from "../content/library.ts";
import { contentOf, type Pack } from "../content/pack.ts";
import { type Content, type Reference, withAllNamed } from "../engine/content.ts";
import type { Caller } from "../engine/game/request.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import { byName, type Described, fold } from "../engine/names.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Store } from "../storage/store.ts";
import type { ServerSettings } from "../storage/tables/settings.ts";
import { parsePack } from "./packs.ts";

// What a server can use in a game. The enemies, maps, encounters and scenes of its own packs are secrets of its pack keepers.

interface Library {
  /** The server's own packs, newest first, and then the starter pack. */
  readonly whole: Content;
  /** The same without any secret. */
  readonly open: Content;
}

const PIECES = ["premises", "places", "gangs", "tasks", "events", "stops", "gates", "wares"];
const SECRET_LISTS = ["creatures", "phases", "maps", "encounters", "adventures", ...PIECES];

/** Keyed by what the packs hold, so that it can neither go stale nor show one server another's. */
const libraries = new LRUCache<string, Library>({ max: 200, maxSize: 16 * 2 ** 20 });

export function libraryFor(store: Store, guild: string, rules: RuleSet): Library {
  const isOfGame = (pack: { rules: string }) => pack.rules === rules.name;
  const own = store.packs.summaries(guild).filter(isOfGame);
  const key = `${rules.name} ${own.map(({ hash }) => hash)}`;
  const known = libraries.get(key);
  if (known) return known;
  const packs = store.packs.all(guild).filter(isOfGame).map(parsePack);
  const library = { whole: libraryOf(rules, packs), open: libraryOf(rules, withoutSecrets(rules, packs)) };
  libraries.set(key, library, { size: own.reduce((sum, { bytes }) => sum + bytes, 1) });
  return library;
}

/** They have Manage Server or the server's GM role. No link carries either, but an editor's stands for them, and the board's own packs are its host's. */
export function isPackKeeper(caller: Caller, { gmRole }: ServerSettings): boolean {
  if (caller.link) return caller.link.kind === "editor" || caller.link.kind === "host";
  // Discord does not list @everyone, which has the server's id, among a member's roles.
  return caller.managesServer || (gmRole !== null && [caller.guild, ...caller.roles].includes(gmRole));
}

/** One game's packs as everybody may know them. Heroes are open, and so is whatever an open entry needs, such as a summoner's monsters. */
export function withoutSecrets(rules: RuleSet, packs: readonly Pack[]): Pack[] {
  const open = new Set<Described>(
    packs.flatMap(({ open, content }) => [
      ...rules.joinable(content),
      ...Object.entries(content).flatMap(([list, entries]) => (open || !SECRET_LISTS.includes(list) ? entries : [])),
    ]),
  );
  const only = (pack: Pack) => ({
    ...pack,
    content: contentOf(rules, (list) => pack.content[list]?.filter((entry) => open.has(entry)) ?? []),
  });
  const [whole, known] = [indexOf(libraryOf(rules, packs)), indexOf(libraryOf(rules, packs.map(only)))];
  const waiting = packs.map(only).flatMap(({ content }) => referencesIn(rules, content));
  for (const { list, name } of waiting) {
    const entry = known(list, name) ? undefined : whole(list, name);
    if (!entry || open.has(entry)) continue;
    open.add(entry);
    waiting.push(...(rules.format[list]?.references?.(entry) ?? []));
  }
  return packs.map(only);
}

/** Whether an entry, or any that it names, is one that only the pack keepers may know. */
export function holdsSecret(rules: RuleSet, { whole, open }: Library, list: string, name: string): boolean {
  const named = withAllNamed(rules.format, whole, [{ path: [], list, name }]);
  if (named instanceof Refusal) return byName(name, whole[list] ?? []) !== byName(name, open[list] ?? []);
  return Object.entries(named).some(([each, entries]) => entries.some((entry) => !open[each]?.includes(entry)));
}

function referencesIn(rules: RuleSet, content: Content): Reference[] {
  return Object.entries(content).flatMap(([list, entries]) =>
    entries.flatMap((entry) => rules.format[list]?.references?.(entry) ?? []),
  );
}

/** Finds entries by name, quickly enough to follow every reference of a large library. */
export function indexOf(content: Content): (list: string, name: string) => Described | undefined {
  const entries = new Map<string, Described>(
    Object.entries(content).flatMap(([list, all]) =>
      all.map((entry) => [`${list} ${fold(entry.name)}`, entry] as const),
    ),
  );
  return (list, name) => entries.get(`${list} ${fold(name)}`);
}
