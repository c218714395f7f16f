import { sha256 } from "../engine/seed.ts";
import type { Entry } from "../storage/entries.ts";
import { entryOf } from "../storage/entries.ts";
import type { Store } from "../storage/store.ts";
import { countRevealed } from "./details.ts";
import type { Fight } from "./fight.ts";

export const RECORD_FORMAT = "khumaar-record";
export const RECORD_VERSION = 1;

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
  /** Present once an erasure has rewritten the record. It then has no hash. */
  readonly redacted?: string;
  /** Present if its secrets were left out for whoever exported it. */
  readonly withheld?: string;
  /** While the fight is running, a seed is `null` unless an earlier closing has revealed it. */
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

/**
 * The record as JSON, in pieces that are each quick to make. An entry to a line stays readable, and is a third of
 * the size that full indentation would be.
 */
export function* recordText({ entries }: Store, fight: Fight, user: string): Generator<string, void> {
  const { row, details } = fight;
  const isWhole = row.over && !fight.keepsSecretsFrom(user);
  yield `${JSON.stringify(headOf(fight, isWhole), null, 2).slice(0, -2)},\n  "entries": [`;
  let count = 0;
  for (const run of entries.runs(row, details.head.last)) {
    const shown = run.filter(({ story }) => isWhole || story).map(entryOf);
    const lines = shown.map((entry) => {
      count += 1;
      return `${count > 1 ? "," : ""}\n    ${JSON.stringify(isWhole ? recorded(entry) : seen(entry, count))}`;
    });
    yield lines.join("");
  }
  yield "\n  ]\n}\n";
}

function headOf({ row, details: { dice, head } }: Fight, isWhole: boolean): Omit<FightRecord, "entries"> {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    rules: row.rules,
    closed: row.over,
    redacted: row.redacted ? REDACTED : undefined,
    withheld: row.over && !isWhole ? WITHHELD : undefined,
    seeds: dice.seeds.map(({ from, seed }, index) => {
      return { from, hash: sha256(seed), seed: row.over || index < countRevealed(dice) ? seed : null };
    }),
    hash: isWhole && !row.redacted ? head.hash : null,
  };
}

/** As much of an entry as the channel has seen. Gaps in its numbers would count the GM's secrets. */
function seen(entry: Entry, number: number): RecordedEntry {
  return { ...recorded(entry), number, parent: null, command: entry.secret ? null : entry.command, events: undefined };
}
