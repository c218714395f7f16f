import { sha256 } from "../engine/seed.ts";
import type { Entry } from "../storage/entries.ts";
import type { Store } from "../storage/store.ts";
import type { Fight } from "./fight.ts";

export const RECORD_FORMAT = "khumaar-record";
export const RECORD_VERSION = 1;

interface RecordedEntry {
  readonly number: number;
  readonly parent: number | null;
  readonly kind: string;
  readonly at: string;
  readonly user: string | null;
  /** `null` in a running fight's record, if it would give something away. */
  readonly command: string | null;
  readonly story: string;
  /** Left out while the fight is running. */
  readonly events?: readonly unknown[];
}

/** What `/combat export` writes, and `khumaar verify` reads. */
export interface FightRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly rules: string;
  readonly closed: boolean;
  /** The newest seed is `null` while the fight is running. */
  readonly seeds: readonly { readonly from: number; readonly hash: string; readonly seed: string | null }[];
  readonly entries: readonly RecordedEntry[];
  readonly hash: string | null;
}

export function recorded({ number, parent, kind, at, user, command, story, events }: Entry): RecordedEntry {
  return { number, parent, kind, at: new Date(at).toISOString(), user, command, story, events };
}

/** The record's hash with one more entry. It covers every entry so far, their order and their seeds. */
export function chained(hash: string, seed: string, entry: RecordedEntry): string {
  const { number, parent, kind, at, user, command, story, events } = entry;
  return sha256(JSON.stringify([hash, seed, number, parent, kind, at, user, command, story, events]));
}

/** A running fight's record holds only what the channel has seen. */
export function recordOf(store: Store, { row, details }: Fight): FightRecord {
  const closed = row.over;
  const seen = (entry: Entry) => ({
    ...recorded(entry),
    command: entry.secret ? null : entry.command,
    events: undefined,
  });
  const entries = store.entries.all(row);
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    rules: row.rules,
    closed,
    seeds: details.dice.seeds.map(({ from, seed }, index) => {
      return { from, hash: sha256(seed), seed: closed || index < details.dice.seeds.length - 1 ? seed : null };
    }),
    entries: closed
      ? entries.map(recorded)
      : // The gaps in the numbering would count the GM's secret commands.
        entries
          .filter(({ story }) => story)
          .map((entry, index) => ({ ...seen(entry), number: index + 1, parent: null })),
    hash: closed ? details.head.hash : null,
  };
}
