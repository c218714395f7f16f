import { and, count, desc, eq, lte, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { $ } from "./placeholders.ts";
import { fights, settings } from "./schema.ts";
import { FORMAT } from "./upgrades.ts";

export type FightRow = typeof fights.$inferSelect;

export interface FightKey {
  readonly guild: string;
  readonly id: number;
}

export interface Fights {
  /** The channel's newest fight, even a closed one. */
  latest(guild: string, channel: string): FightRow | undefined;
  get(key: FightKey): FightRow | undefined;
  countLive(guild: string): number;
  add(fight: Omit<FightRow, "id" | "format">): FightRow;
  /** Saves what nearly every command changes. */
  save(fight: FightRow): void;
  change(key: FightKey, changes: Partial<Pick<FightRow, "gm" | "over" | "live" | "tracker" | "nudgeAt">>): void;
  /** The bot can no longer write to a channel, or to any of a server's. */
  abandon(guild: string, channel?: string): void;
  /** Has all of a server's running fights looked at, after its reminders have changed. */
  nudgeAll(guild: string, at: number): void;
  /** Has the fights looked at whose time was set by a clock that has since been put back. */
  nudgeOverlong(now: number): void;
  /** The keys alone: each fight is then read within its own server. */
  due(now: number, most: number): FightKey[];
}

export function fightsIn(db: Database): Fights {
  const isFight = and(eq(fights.guild, $("guild")), eq(fights.id, $("id")));
  const isLive = sql`${fights.live} = 1`;
  // `get` reads only the first row. With a bound `limit`, SQLite would compile the query again for every command.
  const latest = db
    .select()
    .from(fights)
    .where(and(eq(fights.guild, $("guild")), eq(fights.channel, $("channel"))))
    .orderBy(desc(fights.id))
    .prepare();
  const get = db.select().from(fights).where(isFight).prepare();
  const save = db
    .update(fights)
    .set({ details: sql`${$("details")}`, nudgeAt: sql`${$("nudgeAt")}`, format: FORMAT })
    .where(isFight)
    .prepare();

  return {
    latest: (guild, channel) => latest.get({ guild, channel }),
    get: ({ guild, id }) => get.get({ guild, id }),
    countLive: (guild) =>
      db
        .select({ count: count() })
        .from(fights)
        .where(and(eq(fights.guild, guild), isLive))
        .get()?.count ?? 0,
    add: (fight) =>
      db
        .insert(fights)
        .values({ ...fight, format: FORMAT })
        .returning()
        .get(),
    save: (fight) => void save.run(fight),
    change: ({ guild, id }, changes) => void db.update(fights).set(changes).where(isFight).run({ guild, id }),
    abandon(guild, channel) {
      const where = and(eq(fights.guild, guild), isLive, channel ? eq(fights.channel, channel) : undefined);
      db.update(fights).set({ live: false, nudgeAt: null }).where(where).run();
    },
    nudgeAll: (guild, at) =>
      void db
        .update(fights)
        .set({ nudgeAt: at })
        .where(and(eq(fights.guild, guild), isLive))
        .run(),
    nudgeOverlong(now) {
      const longest = sql`(select max(coalesce(${settings.remindAfter}, 0), coalesce(${settings.passAfter}, 0)) from ${settings} where ${settings.guild} = ${fights.guild})`;
      db.update(fights).set({ nudgeAt: now }).where(sql`${fights.nudgeAt} > ${now} + coalesce(${longest}, 0)`).run();
    },
    due: (now, most) =>
      db
        .select({ guild: fights.guild, id: fights.id })
        .from(fights)
        .where(lte(fights.nudgeAt, now))
        .orderBy(fights.nudgeAt)
        .limit(most)
        .all(),
  };
}
