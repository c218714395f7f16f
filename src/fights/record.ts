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
  const all = entries.runs(row, details.head.last);
  for (const run of isWhole ? all : asHeard(fight, all)) {
    const lines = run.map(entryOf).map((entry) => {
      count += 1;
      return `${count > 1 ? "," : ""}\n    ${JSON.stringify(isWhole ? recorded(entry) : seen(entry, count))}`;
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
    for (const entry of run.filter(({ story }) => story)) {
      if (last && entry.secret && isGmWithSide(fight, entry.user)) {
        last = { ...last, story: `${last.story}\n${entry.story}` };
      } else {
        if (last) whole.push(last);
        last = entry;
      }
    }
    yield whole;
  }
  if (last) yield [last];
}

/** Whether a user is a GM with a side of their own, and not only a host among rivals. */
export function isGmWithSide({ row, rules }: Fight, user: string | null): boolean {
  return user === row.gm && rules.sides.gmActsForPlayers;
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
  // Earlier releases took the opening command for a secret whenever it brought somebody hidden.
  const command = entry.secret && number > 1 ? null : entry.command;
  return { ...recorded(entry), number, parent: null, command, events: undefined };
}
