import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { Fault } from "../engine/fault.ts";
import { checkExists } from "../storage/database.ts";

/** Copies the database as it is at one moment. It only reads, so the bot plays on. It never replaces a file. */
export function backUp(databasePath: string, target: string): void {
  checkExists(databasePath);
  if (existsSync(target))
    throw new Fault(`${target} is already there. Give the backup another name, or remove that file.`);
  const partial = `${target}.partial`;
  let source: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    rmSync(partial, { force: true });
    source = new Sqlite(databasePath, { readonly: true });
    source.prepare("vacuum into ?").run(partial);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new Fault(
      `Cannot copy ${databasePath} to ${target} (${error}). Check the folder's rights and its free space.`,
    );
  } finally {
    source?.close();
  }
}
