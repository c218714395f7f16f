import { and, eq, exists, inArray, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Database } from "./database.ts";
import { characters, entries, fights, packs, receipts, settings } from "./schema.ts";
import { shardOf } from "./shards.ts";

/** How many rows of each kind are gone. A fight takes its record with it. */
export type Erased = Readonly<Record<string, number>>;

const BY_GUILD = { fights, characters, packs, settings, receipts };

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

/** A user's characters, and every fight that they had a part in, since its record is full of their doings. */
export function eraseUser(db: Database, user: string): Erased {
  const namedIn = (...columns: SQLiteColumn[]) => or(...columns.map((column) => sql`instr(${column}, ${user}) > 0`));
  const inRecord = and(
    eq(entries.fight, fights.id),
    namedIn(entries.user, entries.command, entries.story, entries.events),
  );
  const tookPart = or(
    namedIn(fights.gm, fights.details),
    exists(db.select({ number: entries.number }).from(entries).where(inRecord)),
  );
  const channels = db.select({ channel: fights.channel }).from(fights).where(tookPart);
  const tellsOfThem = or(inArray(receipts.channel, channels), namedIn(receipts.untold));
  return db.transaction(
    () => {
      // The receipts themselves stay, so that a command that Discord delivers again still does not act twice.
      db.update(receipts).set({ untold: null }).where(tellsOfThem).run();
      return {
        fights: db.delete(fights).where(tookPart).run().changes,
        characters: db.delete(characters).where(eq(characters.user, user)).run().changes,
      };
    },
    { behavior: "immediate" },
  );
}

/** Deleted rows linger in the file's free space and in its write-ahead log, until both are written anew. */
export function wipeRemains({ $client }: Database): void {
  $client.exec("vacuum");
  const isBusy = $client.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
  if (isBusy) throw new Error("another program is reading it");
}
