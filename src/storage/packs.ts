import { and, desc, eq } from "drizzle-orm";
import { sha256 } from "../engine/seed.ts";
import type { Database } from "./database.ts";
import { $ } from "./placeholders.ts";
import { packs } from "./schema.ts";
import { FORMAT, upgraded } from "./upgrades.ts";

type Row = typeof packs.$inferSelect;

export type PackRow = Omit<Row, "format">;
export type PackSummary = Pick<PackRow, "name" | "rules" | "bytes" | "hash">;

export interface Packs {
  /** Newest first, and without their content. */
  summaries(guild: string): PackSummary[];
  all(guild: string): PackRow[];
  add(guild: string, pack: Pick<PackRow, "name" | "rules" | "content">): void;
  remove(guild: string, name: string): void;
}

export function packsIn(db: Database): Packs {
  const summaries = db
    .select({ name: packs.name, rules: packs.rules, bytes: packs.bytes, hash: packs.hash })
    .from(packs)
    .where(eq(packs.guild, $("guild")))
    .orderBy(desc(packs.id))
    .prepare();

  return {
    summaries: (guild) => summaries.all({ guild }),
    all: (guild) => db.select().from(packs).where(eq(packs.guild, guild)).orderBy(desc(packs.id)).all().map(read),
    add(guild, { name, rules, content }) {
      const json = JSON.stringify(content);
      db.insert(packs)
        .values({ guild, name, rules, content, bytes: Buffer.byteLength(json), hash: sha256(json), format: FORMAT })
        .run();
    },
    remove: (guild, name) =>
      void db
        .delete(packs)
        .where(and(eq(packs.guild, guild), eq(packs.name, name)))
        .run(),
  };
}

function read({ format, ...row }: Row): PackRow {
  return { ...row, content: upgraded("content", row.content, format) };
}
