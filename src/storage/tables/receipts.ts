import { and, eq, isNotNull, lt, sql } from "drizzle-orm";
import type { Database } from "../file/database.ts";
import { $, placeholders } from "./placeholders.ts";
import { receipts } from "./schema.ts";

export type Receipt = typeof receipts.$inferSelect;

export interface Receipts {
  has(guild: string, id: string): boolean;
  add(receipt: Receipt): void;
  markDelivered(guild: string, id: string): void;
  /** The replies that have not reached their channels, oldest first, on every server. */
  undelivered(most: number): Receipt[];
  /** The last that were added, newest first. */
  newest(most: number): Receipt[];
  forget(before: number): void;
  /** Gives up the replies that are owed to a channel, or that hold some text. The receipts stay, so that none acts twice. */
  dropUntold(about: { readonly channel: string } | { readonly text: string; readonly guild?: string }): void;
}

export function receiptsIn(db: Database): Receipts {
  const isReceipt = and(eq(receipts.guild, $("guild")), eq(receipts.id, $("id")));
  const get = db.select({ id: receipts.id }).from(receipts).where(isReceipt).prepare();
  const add = db
    .insert(receipts)
    .values(placeholders("id", "guild", "channel", "at", "untold"))
    .prepare();
  const markDelivered = db.update(receipts).set({ untold: null }).where(isReceipt).prepare();

  return {
    has: (guild, id) => get.get({ guild, id }) !== undefined,
    add: (receipt) => void add.run(receipt),
    markDelivered: (guild, id) => void markDelivered.run({ guild, id }),
    undelivered: (most) =>
      db.select().from(receipts).where(isNotNull(receipts.untold)).orderBy(receipts.at).limit(most).all(),
    newest: (most) => db.select().from(receipts).orderBy(sql`rowid desc`).limit(most).all(),
    forget: (before) => void db.delete(receipts).where(lt(receipts.at, before)).run(),
    dropUntold(about) {
      const isAbout =
        "text" in about
          ? and(
              sql`instr(${receipts.untold}, ${about.text}) > 0`,
              about.guild ? eq(receipts.guild, about.guild) : undefined,
            )
          : eq(receipts.channel, about.channel);
      db.update(receipts)
        .set({ untold: null })
        .where(and(isNotNull(receipts.untold), isAbout))
        .run();
    },
  };
}
