import { and, desc, eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import type { FightKey } from "./fights.ts";
import { $, placeholders } from "./placeholders.ts";
import { entries } from "./schema.ts";
import { FORMAT, upgraded } from "./upgrades.ts";

export type Entry = Omit<typeof entries.$inferSelect, "format">;

/** What it takes to work out the state after an entry, in this release's format. */
export interface Replay extends Pick<Entry, "parent" | "events"> {
  /** The state itself, or `undefined` if it follows from the parent's. */
  readonly snapshot: unknown;
}

export type Told = Pick<Entry, "kind" | "user" | "story">;

export interface Entries {
  add(entry: Entry): void;
  get(fight: FightKey, number: number): Entry;
  replay(fight: FightKey, number: number): Replay;
  all(fight: FightKey): Entry[];
  /** What the channel was told lately, oldest first. */
  recent(fight: FightKey, most: number): Told[];
}

export function entriesIn(db: Database): Entries {
  const inFight = and(eq(entries.guild, $("guild")), eq(entries.fight, $("id")));
  const add = db
    .insert(entries)
    .values({
      ...placeholders("guild", "fight", "number", "parent", "kind", "at", "user"),
      ...placeholders("command", "secret", "story", "events", "pilot", "snapshot"),
      format: FORMAT,
    })
    .prepare();
  const get = db
    .select()
    .from(entries)
    .where(and(inFight, eq(entries.number, $("number"))))
    .prepare();

  const rowOf = ({ guild, id }: FightKey, number: number) => {
    const entry = get.get({ guild, id, number });
    if (!entry) throw new Error(`Fight ${id} has no entry ${number}`);
    return entry;
  };
  return {
    add: (entry) => void add.run(entry),
    get: rowOf,
    replay(fight, number) {
      const { parent, events, snapshot, format } = rowOf(fight, number);
      if (snapshot === null) return { parent, events: upgraded("events", events, format), snapshot: undefined };
      return { parent, events: [], snapshot: upgraded("snapshot", JSON.parse(snapshot), format) };
    },
    all: ({ guild, id }) => db.select().from(entries).where(inFight).orderBy(entries.number).all({ guild, id }),
    recent: ({ guild, id }, most) =>
      db
        .select({ kind: entries.kind, user: entries.user, story: entries.story })
        .from(entries)
        .where(inFight)
        .orderBy(desc(entries.number))
        .limit(most)
        .all({ guild, id })
        .reverse(),
  };
}
