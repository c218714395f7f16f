import { and, eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Database } from "./database.ts";
import { characters, departures, erasures, fights, packs, receipts, settings } from "./schema.ts";
import { shardOf } from "./shards.ts";

export type Erasure = typeof erasures.$inferSelect;

/** How many rows of each kind are gone. A fight takes its record with it. */
export type Erased = Readonly<Record<string, number>>;

export interface Erasures {
  pending(): Erasure[];
  begin(erasure: Erasure): void;
  finish(erasure: Erasure): void;
  eraseServer(guild: string): Erased;
  /** The write-ahead log still has the old pages. Call this outside any transaction. A reader can hold it off. */
  emptyLog(): void;
}

const BY_GUILD = { fights, characters, packs, settings, receipts, departures };

function eraseGuilds(db: Database, which: (guild: SQLiteColumn) => SQL): Erased {
  const erase = (table: (typeof BY_GUILD)[keyof typeof BY_GUILD]) => db.delete(table).where(which(table.guild)).run();
  return db.transaction(
    () => Object.fromEntries(Object.entries(BY_GUILD).map(([name, table]) => [name, erase(table).changes])),
    { behavior: "immediate" },
  );
}

export function eraseServer(db: Database, id: string): Erased {
  return eraseGuilds(db, (guild) => eq(guild, id));
}

export function keepOnlyShard(db: Database, shard: number, count: number): void {
  db.$client.function("shard_of", (guild) => shardOf(String(guild), count));
  eraseGuilds(db, (guild) => sql`shard_of(${guild}) != ${shard}`);
}

export function erasuresIn(db: Database): Erasures {
  return {
    pending: () => db.select().from(erasures).all(),
    begin: (erasure) => void db.insert(erasures).values(erasure).onConflictDoNothing().run(),
    finish: ({ kind, id }) =>
      void db
        .delete(erasures)
        .where(and(eq(erasures.kind, kind), eq(erasures.id, id)))
        .run(),
    eraseServer: (guild) => eraseServer(db, guild),
    emptyLog: () => void db.$client.pragma("wal_checkpoint(TRUNCATE)"),
  };
}

/** Writes the file and its log anew, which also clears what older releases left in the free space. */
export function wipeRemains({ $client }: Database): void {
  $client.exec("vacuum");
  const isBusy = $client.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
  if (isBusy) throw new Error("another program is reading it");
}
