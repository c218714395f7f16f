import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync, constants } from "node:zlib";
import { and, between, desc, eq, gte } from "drizzle-orm";
import type { Database } from "../file/database.ts";
import type { FightKey } from "./fights.ts";
import { $ } from "./placeholders.ts";
import { archives, entries } from "./schema.ts";

/** An entry as it is stored, with its JSON still text. */
export type EntryRow = typeof entries.$inferSelect;

/** A run of entries, compressed. */
export interface Archive {
  readonly first: number;
  readonly last: number;
  readonly data: Buffer;
}

export interface Archives {
  /** The run that holds an entry. It is empty if the entry is not archived. */
  around(fight: FightKey, number: number): readonly EntryRow[];
  /** Puts an archive in the place of the rows that it was made from. */
  add(fight: FightKey, archive: Archive): void;
  clear(fight: FightKey): void;
  /** When the last of the archived entries was made. */
  lastTime(fight: FightKey): number;
}

/** Brotli's quality goes up to 11. At 9 an archive is a little smaller, but takes five times as long and 32 MB to make. */
const QUALITY = 6;

/** Compresses off the main thread. */
export async function archiveOf(rows: readonly EntryRow[]): Promise<Archive> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITY };
  const data = await promisify(brotliCompress)(JSON.stringify(rows), { params });
  return { first: rows[0]?.number ?? 0, last: rows.at(-1)?.number ?? 0, data };
}

export function archivesIn(db: Database): Archives {
  const inFight = and(eq(archives.guild, $("guild")), eq(archives.fight, $("id")));
  const around = db
    .select({ data: archives.data })
    .from(archives)
    .where(and(inFight, gte(archives.last, $("number"))))
    .orderBy(archives.last)
    .prepare();
  // Working out a state reads many entries of one run, so the last run is kept. Comparing its bytes makes sure that it is not stale.
  let kept: { data: Buffer; rows: readonly EntryRow[] } | undefined;
  const rowsOf = (archive: { data: Buffer } | undefined) => {
    if (!archive) return [];
    const { data } = archive;
    if (!kept?.data.equals(data)) kept = { data, rows: JSON.parse(brotliDecompressSync(data).toString()) };
    return kept.rows;
  };
  return {
    around: ({ guild, id }, number) => rowsOf(around.get({ guild, id, number })),
    lastTime: ({ guild, id }) =>
      rowsOf(db.select().from(archives).where(inFight).orderBy(desc(archives.last)).get({ guild, id })).at(-1)?.at ?? 0,
    add({ guild, id }, { first, last, data }) {
      db.insert(archives).values({ guild, fight: id, last, data }).run();
      db.delete(entries)
        .where(and(eq(entries.fight, id), between(entries.number, first, last)))
        .run();
    },
    clear: ({ guild, id }) => void db.delete(archives).where(inFight).run({ guild, id }),
  };
}
