import { isDeepStrictEqual } from "node:util";
import { libraryOf } from "../content/library.ts";
import type { Pack } from "../content/pack.ts";
import { writePack } from "../content/write-pack.ts";
import { NO_CONTENT, type Reference } from "../engine/content.ts";
import type { Attachment } from "../engine/game/request.ts";
import type { Described } from "../engine/names.ts";
import { firstOf, listOf, type Phrase, say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { SavedCharacter } from "../storage/tables/characters.ts";
import type { StoredPack } from "../storage/tables/packs.ts";
import { indexOf } from "./library.ts";
import { parsePack } from "./packs.ts";

/** A pack that is about to be replaced, or with no `next` to be removed. */
interface Replacement {
  readonly old: StoredPack;
  readonly next?: StoredPack;
  readonly installed: readonly StoredPack[];
  readonly characters: readonly SavedCharacter[];
}

export interface Loss {
  /** What is dropped or changed, and whom that breaks. */
  readonly told: Phrase[];
  /** A pack that was made with commands exists nowhere else. There is none if it is too large for a file. */
  readonly copy: Attachment | undefined;
}

const MOST_NAMED = 12;

export function lossOf({ old: stored, next, installed, characters }: Replacement): Loss {
  const [old, rules] = [parsePack(stored), ruleSetNamed(stored.rules)];
  const others = installed.filter(({ name, rules }) => name !== old.name && rules === old.rules).map(parsePack);
  const successors = next?.rules === old.rules ? [parsePack(next)] : [];
  const inSuccessor = indexOf(successors[0]?.content ?? NO_CONTENT);
  const [inOld, inLibrary] = [indexOf(old.content), indexOf(libraryOf(rules, [...successors, ...others]))];
  const isGone = ({ list, name }: Pick<Reference, "list" | "name">) => inOld(list, name) && !inLibrary(list, name);
  const missedBy = (list: string, entry: Described) => rules.format[list]?.references?.(entry).find(isGone);

  const entries = Object.entries(old.content).flatMap(([list, all]) =>
    all.map((entry) => ({ entry, now: inSuccessor(list, entry.name) })),
  );
  const dropped = entries.filter(({ now }) => !now).map(({ entry }) => entry.name);
  const changed = entries
    .filter(({ entry, now }) => now && !isDeepStrictEqual(entry, now))
    .map(({ entry }) => entry.name);
  const brokenCharacters = characters.flatMap(({ rules: game, user, creature, members }) => {
    const needs = members?.flatMap(({ saved, character }) =>
      saved === undefined ? { list: "creatures", name: character } : [],
    );
    const missed = game === old.rules && (needs ? needs.find(isGone) : missedBy("creatures", creature));
    return missed ? say("loss-of-character", { name: creature.name, user: { user }, missed: missed.name }) : [];
  });
  const brokenEntries = [...successors, ...others].flatMap(({ content }) =>
    Object.entries(content).flatMap(([list, all]) =>
      all.flatMap((entry) => {
        const missed = missedBy(list, entry);
        return missed ? say("loss-of-entry", { name: entry.name, missed: missed.name }) : [];
      }),
    ),
  );
  const lines = [
    ["loss-dropped", next ? dropped : []],
    ["loss-changed", changed],
    ["loss-breaks-characters", brokenCharacters],
    ["loss-breaks-entries", brokenEntries],
  ] as const;
  return {
    told: lines.flatMap(([key, names]) =>
      names.length > 0 ? say(key, { names: listOf(firstOf(names, MOST_NAMED)) }) : [],
    ),
    copy: copyOf(old),
  };
}

function copyOf(pack: Pack): Attachment | undefined {
  const yaml = writePack(pack, "yaml");
  const file = yaml instanceof Refusal ? writePack(pack, "json") : yaml;
  return file instanceof Refusal ? undefined : file;
}
