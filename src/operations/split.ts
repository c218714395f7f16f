import { existsSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { Fault } from "../engine/fault.ts";
import { openDatabase, openExisting } from "../storage/database.ts";
import { eraseServer, guildsIn } from "../storage/erasure.ts";
import { lockDatabase } from "../storage/lock.ts";
import { setSharding, shardingOf, shardOf } from "../storage/shards.ts";
import { backUp } from "./backup.ts";

export interface Part {
  readonly shard: number;
  readonly path: string;
}

/** Writes a database for each of the new shards that this one's servers fall to. The original is left as it is. */
export function split(databasePath: string, count: number): Part[] {
  const source = openExisting(databasePath);
  const held = shardingOf(source) ?? { count: 1, ids: [0] };
  source.$client.close();
  // With any other count, a new shard's servers would come from several of the old databases.
  if (count <= held.count || count % held.count !== 0) {
    throw new Fault(
      `The database is sharded by ${held.count}. Split it into a multiple of that, such as ${held.count * 2}.`,
    );
  }
  const { dir, name, ext } = parse(databasePath);
  const parts = Array.from({ length: count }, (_, shard) => ({
    shard,
    path: join(dir, `${name}-${shard}-of-${count}${ext}`),
  })).filter(({ shard }) => held.ids.includes(shard % held.count));
  const taken = parts.find(({ path }) => existsSync(path));
  if (taken) throw new Fault(`${taken.path} is already there. Move it away, and split again.`);

  const unlock = lockDatabase(databasePath);
  try {
    for (const part of parts) writePart(databasePath, part, count);
    return parts;
  } catch (error) {
    for (const { path } of parts) rmSync(path, { force: true });
    throw error;
  } finally {
    unlock();
  }
}

function writePart(databasePath: string, { shard, path }: Part, count: number): void {
  backUp(databasePath, path);
  const db = openDatabase(path);
  try {
    db.transaction(() => {
      for (const guild of guildsIn(db)) if (shardOf(guild, count) !== shard) eraseServer(db, guild);
      setSharding(db, { count, ids: [shard] });
    });
    db.$client.exec("vacuum");
  } finally {
    db.$client.close();
  }
}
