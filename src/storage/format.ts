import { fileURLToPath } from "node:url";
import type Sqlite from "better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { asset } from "../engine/assets.ts";
import { Fault } from "../engine/fault.ts";
import { copyDatabase } from "./copy.ts";

export const MIGRATIONS: string = fileURLToPath(asset("migrations"));
/** "Khum" in ASCII. */
const APPLICATION_ID = 0x4b68756d;

export function readMigrations(migrationsFolder: string): string[] {
  return readMigrationFiles({ migrationsFolder }).map(({ sql }) => sql.join("\n"));
}

/** A database's format version is the number of migrations that it has had. One that is not ours to change is refused. */
export function versionOf(client: Sqlite.Database, newest: number): number {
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

/** Runs the migrations that a database has not had, all or none, after copying it if it holds anything. */
export function migrate(client: Sqlite.Database, version: number, migrations: readonly string[]): void {
  // Rebuilding a table drops the old one, which would take the rows that refer to it along.
  // drizzle-kit's migrations turn this off themselves, but inside a transaction that has no effect.
  client.pragma("foreign_keys = OFF");
  const runAll = client.transaction(() => {
    for (const migration of migrations.slice(version)) client.exec(migration);
    if (client.prepare("pragma foreign_key_check").get()) throw new Error("a row would lose the row it refers to");
    client.pragma(`application_id = ${APPLICATION_ID}`);
    client.pragma(`user_version = ${migrations.length}`);
  });
  if (version === 0) runAll();
  else upgrade(client, version, runAll);
}

function upgrade(client: Sqlite.Database, version: number, runAll: () => void): void {
  try {
    // There is one name for each format, so that a container that keeps failing and restarting cannot fill the disk.
    copyDatabase(client, `${client.name}.v${version}.bak`);
    runAll();
  } catch (error) {
    throw new Fault(
      `Cannot upgrade ${client.name} from format ${version} (${error}), and left it as it was. ` +
        "Check that its folder has room for a copy, or go back to the previous release.",
    );
  }
}
