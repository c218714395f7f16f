import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { Fault } from "../engine/fault.ts";
import { copyDatabase } from "../storage/copy.ts";
import { checkExists } from "../storage/database.ts";

/** Copies the database as it is at one moment. It only reads, so the bot plays on. It never replaces a file. */
export function backUp(databasePath: string, target: string): void {
  checkExists(databasePath);
  if (existsSync(target))
    throw new Fault(`${target} is already there. Give the backup another name, or remove that file.`);
  let source: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    source = new Sqlite(databasePath, { readonly: true });
    copyDatabase(source, target);
  } catch (error) {
    throw new Fault(
      `Cannot copy ${databasePath} to ${target} (${error}). Check the folder's rights and its free space.`,
    );
  } finally {
    source?.close();
  }
}
