import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { Fault } from "../engine/fault.ts";
import { MIGRATIONS, migrate, readMigrations, versionOf } from "./format.ts";
import { isDamage } from "./trouble.ts";

export type Database = BetterSQLite3Database & { readonly $client: Sqlite.Database };

export const IN_MEMORY = ":memory:";

/** Opens a database, and creates or migrates it if need be. */
export function openDatabase(path: string, migrationsFolder: string = MIGRATIONS): Database {
  let client: Sqlite.Database | undefined;
  try {
    if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    client = new Sqlite(path);
    const migrations = readMigrations(migrationsFolder);
    const version = versionOf(client, migrations.length);
    client.pragma("journal_mode = WAL");
    client.pragma("synchronous = FULL");
    // What is erased must not linger in the free space.
    client.pragma("secure_delete = ON");
    // In KiB. The operating system caches the file as well.
    client.pragma("cache_size = -4000");
    if (version < migrations.length) migrate(client, version, migrations);
    client.pragma("foreign_keys = ON");
    return drizzle(client);
  } catch (error) {
    client?.close();
    throw error instanceof Fault ? error : unusable(path, error);
  }
}

/** For the tools that would otherwise make an empty database out of a mistyped path. */
export function checkExists(path: string): void {
  if (!existsSync(path)) throw new Fault(`There is no database at ${path}. Set DATABASE_PATH to the bot's.`);
}

export function openExisting(path: string): Database {
  checkExists(path);
  return openDatabase(path);
}

export function unusable(path: string, error: unknown): Fault {
  const remedy = isDamage(error)
    ? "Restore a backup, or set DATABASE_PATH to another file"
    : "Set DATABASE_PATH to a file that this user can write, in a folder that it can write and that has free space";
  return new Fault(`Cannot use the database ${path} (${error instanceof Error ? error.message : error}). ${remedy}.`);
}
