import { isDeepStrictEqual } from "node:util";
import { contentOf, type Pack } from "../content/pack.ts";
import { levelsOf } from "../engine/autopilot/simulation.ts";
import type { Content } from "../engine/content.ts";
import type { Levels } from "../engine/levels.ts";
import { byName, type Described, namesOf } from "../engine/names.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import { orThrow } from "../engine/user-error.ts";
import { extendedPack, storedPack } from "../guilds/packs.ts";
import type { StoredPack } from "../storage/tables/packs.ts";
import { type Bench, benchFor, digestOfEntry, type Task } from "./bench.ts";
import type { Draft } from "./draft.ts";
import { entriesOf, withEntries } from "./entries.ts";
import { Rehearsal } from "./rehearsal.ts";

interface DraftTask extends Task {
  readonly draft: Draft;
  /** The digests of the entries that the draft was opened from, or has been saved as. */
  readonly digests: readonly string[];
}

interface Review {
  /** Why it cannot be saved. */
  readonly problems: readonly Phrase[];
  /** The digests of those of its entries that the packs already hold unchanged. */
  readonly digests: readonly string[];
  readonly isSaved: boolean;
  /** Its fight with its party, ready to be simulated, or else what keeps that from starting. */
  readonly fight?: { readonly state: string; readonly levels: Levels } | readonly Phrase[];
}

export function reviewDraft(task: DraftTask): Review {
  const bench = benchFor(task);
  const read = entriesOf(bench, task.draft);
  if (read instanceof Refusal) return { problems: read.phrases, digests: [], isSaved: false };
  const { name, content } = read;
  const [unplayable, all] = [faultsOfPlay(bench, content), listed(content)];
  const pack = byName(name, bench.packs);
  const saved = all.filter(({ list, entry }) =>
    isDeepStrictEqual(byName(entry.name, pack?.content[list] ?? []), entry),
  );
  const [encounter] = unplayable.length > 0 ? [] : (content.encounters ?? []);
  return {
    problems: [...clashesOf(bench, read, task.digests), ...unplayable],
    digests: saved.map(({ list, entry }) => digestOfEntry(list, entry)),
    isSaved: all.length > 0 && saved.length === all.length,
    fight: encounter && fightOf(withEntries(bench, content), encounter.name, task.draft.party),
  };
}

/** The draft's pack with its entries in it, and all else as it was. */
export function saveDraft(task: DraftTask): { pack: StoredPack; digests: string[]; encounter: string | undefined } {
  const bench = benchFor(task);
  const read = orThrow(entriesOf(bench, task.draft));
  const { name, content: added } = read;
  const problems = [...clashesOf(bench, read, task.digests), ...faultsOfPlay(bench, added)];
  if (listed(added).length === 0) problems.push(say("editor-nothing-yet"));
  if (problems.length > 0) orThrow(new Refusal(problems));

  return {
    pack: storedPack(extendedPack({ name, rules: task.rules, added, installed: task.installed, keepsKnown: true })),
    digests: listed(added).map(({ list, entry }) => digestOfEntry(list, entry)),
    encounter: added.encounters?.[0]?.name,
  };
}

function listed(content: Content): { list: string; entry: Described }[] {
  return Object.entries(content).flatMap(([list, entries]) => entries.map((entry) => ({ list, entry })));
}

/** A draft may not replace an entry that its author has not seen, or that somebody has changed since. */
function clashesOf({ library, packs }: Bench, { name, rules, content }: Pack, digests: readonly string[]): Phrase[] {
  const pack = byName(name, packs);
  if (pack && pack.rules !== rules) {
    return [say("packs-other-game", { name: pack.name, game: say(`game-${pack.rules}`) })];
  }
  const taken = listed(content).filter(({ list, entry }) =>
    [library, pack?.content].some((each) => {
      const old = byName(entry.name, each?.[list] ?? []);
      return old && !isDeepStrictEqual(old, entry) && !digests.includes(digestOfEntry(list, old));
    }),
  );
  return [...new Set(taken.map(({ entry }) => entry.name))].map((name) => say("editor-name-taken", { name }));
}

/** Why its encounter could not be opened, and what its map would newly break in the others that use it. */
function faultsOfPlay(bench: Bench, content: Content): Phrase[] {
  const after = withEntries(bench, content);
  const own = namesOf(content.encounters ?? []).flatMap((encounter) => new Rehearsal(after, { encounter }).setUp());
  const [map] = content.maps ?? [];
  if (!map) return own;
  const broken = Object.entries(bench.library).flatMap(([list, entries]) =>
    entries.flatMap((entry) => {
      const references = bench.rules.format[list]?.references?.(entry) ?? [];
      const usesMap = references.some((each) => each.list === "maps" && byName(each.name, [map]));
      if (!usesMap || byName(entry.name, content[list] ?? [])) return [];
      const [before, now] = [faultsOfEntry(bench, list, entry), faultsOfEntry(after, list, entry)];
      const fresh = now.filter((fault) => !before.some((each) => isDeepStrictEqual(each, fault)));
      return fresh.map((fault) => say("editor-breaks", { name: entry.name, problem: fault }));
    }),
  );
  return [...own, ...broken];
}

function faultsOfEntry(bench: Bench, list: string, entry: Described): Phrase[] {
  const { rules, library } = bench;
  const alone = contentOf(rules, (each) => (each === list ? [entry] : []));
  const checked = (rules.checkContent?.(alone, library) ?? []).map(({ phrase }) => phrase);
  return list === "encounters" ? [...checked, ...new Rehearsal(bench, { encounter: entry.name }).setUp()] : checked;
}

function fightOf(bench: Bench, encounter: string, party: readonly string[]): Review["fight"] {
  const rehearsal = new Rehearsal(bench, { encounter });
  rehearsal.setUp();
  for (const [index, character] of party.entries()) {
    const objection = rehearsal.give({ verb: "join", user: { id: `${index}`, name: character }, character });
    if (objection) return objection.phrases;
  }
  const [state, levels] = [JSON.stringify(rehearsal.state), levelsOf(bench.rules, rehearsal.state, "skilled")];
  return rehearsal.give({ verb: "start" })?.phrases ?? { state, levels };
}
