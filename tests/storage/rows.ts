import { brotliDecompressSync } from "node:zlib";
import type Sqlite from "better-sqlite3";

/** Every row of every table as text to search, with the archives unpacked. */
export function allRows(client: Sqlite.Database): string {
  const tables = client.prepare<[], string>("select name from sqlite_schema where type = 'table'").pluck().all();
  const cells = tables.flatMap((table) => client.prepare(`select * from ${table}`).raw().all().flat());
  return cells.map((cell) => (Buffer.isBuffer(cell) ? brotliDecompressSync(cell) : cell)).join("\n");
}
