import { RELEASE } from "../../engine/assets.ts";
import { sha256 } from "../../engine/dice/seed.ts";
import type { Line, Translator } from "../../engine/game/story.ts";
import type { Locale } from "../../engine/language.ts";
import type { Store } from "../../storage/store.ts";
import type { EntryRow } from "../../storage/tables/archives.ts";
import { type Entry, entryOf } from "../../storage/tables/entries.ts";
import { countRevealed } from "../details.ts";
import type { Fight } from "../fight.ts";

export const RECORD_FORMAT = "khumaar-record";
export const RECORD_VERSION = 2;

const REDACTED = "A player's data was erased from this record, so it no longer verifies.";

const WITHHELD =
  "This copy holds only what the channel saw. Whoever may use /pack on its server can export the whole record.";

interface RecordedEntry {
  readonly number: number;
  readonly parent: number | null;
  readonly kind: string;
  readonly at: string;
  readonly user: string | null;
  /** `null` in a running fight's record, if it would give something away. */
  readonly command: string | null;
  /** In words, for people. Where there are `phrases`, the hash covers those instead, since wording may change. */
  readonly story: string;
  readonly phrases?: readonly Line[];
  /** Left out while the fight is running. */
  readonly events?: readonly unknown[];
}

/** What `/combat export` writes, and `khumaar verify` reads. */
export interface FightRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly rules: string;
  readonly closed: boolean;
  /** Present once an erasure has rewritten the record. It then has no hash. */
  readonly redacted?: string;
  /** Present if its secrets were left out for whoever exported it. */
  readonly withheld?: string;
  /** How its stories were made from its phrases. Version 1 has no phrases. */
  readonly wording?: { readonly release: string } & Pick<Locale, "language" | "givenNames">;
  /** While the fight is running, a seed is `null` unless an earlier closing has revealed it. */
  readonly seeds: readonly { readonly from: number; readonly hash: string; readonly seed: string | null }[];
  readonly entries: readonly RecordedEntry[];
  readonly hash: string | null;
}

/** An entry as its hash covers it. */
export function hashed({ number, parent, kind, at, user, command, story, events }: Entry): RecordedEntry {
  const entry = { number, parent, kind, at: new Date(at).toISOString(), user, command };
  const text = story.length === 1 ? story[0]?.args?.text : undefined;
  // An older release stored, and hashed, the finished text.
  if (typeof text === "object" && "markup" in text) return { ...entry, story: text.markup, events };
  const phrases = story.map(({ traces: _, dice: __, ...line }) => line);
  return { ...entry, story: "", phrases: phrases.length > 0 ? phrases : undefined, events };
}

function recorded(entry: Entry, translator: Translator): RecordedEntry {
  const bare = hashed(entry);
  return bare.phrases ? { ...bare, story: translator.story(bare.phrases) } : bare;
}

/** The record's hash with one more entry. It covers every entry so far, their order and their seeds. */
export function chained(hash: string, seed: string, entry: RecordedEntry): string {
  const { number, parent, kind, at, user, command, story, phrases, events } = entry;
  return sha256(JSON.stringify([hash, seed, number, parent, kind, at, user, command, phrases ?? story, events]));
}

/**
 * The record as JSON, in pieces that are each quick to make. An entry to a line stays readable, and is a third of
 * the size that full indentation would be.
 */
export function* recordText({ entries }: Store, fight: Fight, user: string): Generator<string, void> {
  const { row, details } = fight;
  const isWhole = row.over && !fight.keepsSecretsFrom(user);
  yield `${JSON.stringify(headOf(fight, isWhole), null, 2).slice(0, -2)},\n  "entries": [`;
  let count = 0;
  const translator = fight.services.translatorFor(fight.plainLocale);
  const all = entriesOf(entries.runs(row, details.head.last));
  for (const run of isWhole ? all : asHeard(fight, all)) {
    const lines = run.map((entry) => {
      count += 1;
      const whole = recorded(entry, translator);
      return `${count > 1 ? "," : ""}\n    ${JSON.stringify(isWhole ? whole : seen(whole, entry.secret, count))}`;
    });
    yield lines.join("");
  }
  yield "\n  ]\n}\n";
}

/**
 * The entries that the channel has heard of, in runs as they came. What followed from a secret command of the GM's is
 * told with the entry before, as the autopilot's turns are, since an entry of its own would show a hidden enemy's turn.
 */
export function* asHeard<Told extends Pick<Entry, "story" | "secret" | "user">>(
  fight: Fight,
  runs: Iterable<readonly Told[]>,
): Generator<Told[], void> {
  let last: Told | undefined;
  for (const run of runs) {
    const whole: Told[] = [];
    for (const entry of run.filter(({ story }) => story.length > 0)) {
      if (last && entry.secret && isGmWithSide(fight, entry.user)) {
        last = { ...last, story: [...last.story, ...entry.story] };
      } else {
        if (last) whole.push(last);
        last = entry;
      }
    }
    yield whole;
  }
  if (last) yield [last];
}

/** Whether a user is a GM who plays against the heroes, and not just the host of rival teams. */
export function isGmWithSide({ row, rules }: Fight, user: string | null): boolean {
  return user === row.gm && rules.sides.gmActsForPlayers;
}

function headOf(
  { row, details: { dice, head }, plainLocale: { language, givenNames } }: Fight,
  isWhole: boolean,
): Omit<FightRecord, "entries"> {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    rules: row.rules,
    closed: row.over,
    redacted: row.redacted ? REDACTED : undefined,
    withheld: row.over && !isWhole ? WITHHELD : undefined,
    wording: isWhole ? { release: RELEASE, language, givenNames } : undefined,
    seeds: dice.seeds.map(({ from, seed }, index) => {
      return { from, hash: sha256(seed), seed: row.over || index < countRevealed(dice) ? seed : null };
    }),
    hash: isWhole && !row.redacted ? head.hash : null,
  };
}

/** As much of an entry as the channel has seen. Gaps in its numbers would count the GM's secrets. */
function seen(entry: RecordedEntry, isSecret: boolean, number: number): RecordedEntry {
  // Earlier releases took the opening command for a secret whenever it brought somebody hidden.
  const command = isSecret && number > 1 ? null : entry.command;
  return { ...entry, number, parent: null, command, phrases: undefined, events: undefined };
}

function* entriesOf(runs: Iterable<readonly EntryRow[]>): Generator<Entry[], void> {
  for (const run of runs) yield run.map(entryOf);
}
