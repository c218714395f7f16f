import { Fault } from "../engine/fault.ts";
import { openExisting } from "../storage/database.ts";
import { eraseServer, eraseUser } from "../storage/erasure.ts";

/** Erases a user's or a server's data, also from the file's free pages. The bot may be running. */
export function erase(databasePath: string, { user, server }: { user?: string; server?: string }): string {
  if (!user === !server) throw new Fault("Say what to erase, with either --user ID or --server ID.");
  const db = openExisting(databasePath);
  try {
    const erased = user ? eraseUser(db, user) : eraseServer(db, server ?? "");
    db.$client.exec("vacuum");
    db.$client.pragma("wal_checkpoint(TRUNCATE)");
    const counts = Object.entries(erased).map(([kind, count]) => `${kind}: ${count}`);
    return `Erased ${counts.join(", ")}. Backups are not touched.`;
  } finally {
    db.$client.close();
  }
}
