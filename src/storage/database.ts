import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { Fault } from "../engine/fault.ts";

export type Database = BetterSQLite3Database & { readonly $client: Sqlite.Database };

export const IN_MEMORY = ":memory:";

const MIGRATIONS = fileURLToPath(new URL("../../migrations", import.meta.url));
/** "Khum" in ASCII. */
const APPLICATION_ID = 0x4b68756d;

/** Opens a database, and creates or migrates it if need be. Its format version is the number of migrations run. */
export function openDatabase(path: string, migrationsFolder: string = MIGRATIONS): Database {
  let client: Sqlite.Database | undefined;
  try {
    if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    client = new Sqlite(path);
    const migrations = readMigrationFiles({ migrationsFolder }).map(({ sql }) => sql.join("\n"));
    const version = versionOf(client, migrations.length);
    client.pragma("journal_mode = WAL");
    client.pragma("synchronous = FULL");
    client.pragma("foreign_keys = ON");
    if (version < migrations.length) migrate(client, version, migrations);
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
  const cause = error instanceof Error ? error.message : String(error);
  return new Fault(
    `Cannot use the database ${path} (${cause}). Set DATABASE_PATH to a file in a folder that this user can write.`,
  );
}

function versionOf(client: Sqlite.Database, newest: number): number {
  const version = Number(client.pragma("user_version", { simple: true }));
  const isEmpty = client.pragma("schema_version", { simple: true }) === 0;
  if (!isEmpty && client.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new Fault(`${client.name} is some other program's database. Set DATABASE_PATH to another file.`);
  }
  if (version > newest) {
    throw new Fault(
      `${client.name} has format ${version}, from a newer release, and this one reads up to ${newest}. ` +
        "Upgrade Khumaar, or restore a backup.",
    );
  }
  return version;
}

function migrate(client: Sqlite.Database, version: number, migrations: readonly string[]): void {
  if (version > 0) client.prepare("vacuum into ?").run(`${client.name}.v${version}-${Date.now()}.bak`);
  client.transaction(() => {
    for (const migration of migrations.slice(version)) client.exec(migration);
    client.pragma(`application_id = ${APPLICATION_ID}`);
    client.pragma(`user_version = ${migrations.length}`);
  })();
}
