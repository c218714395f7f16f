import { randomBytes, randomUUID } from "node:crypto";
import { placeholder as $, and, desc, eq, gt, lte, notInArray, or, sql } from "drizzle-orm";

import { sha256 } from "../../engine/dice/seed.ts";
import type { Database } from "../file/database.ts";
import { links } from "./schema.ts";

export type Link = typeof links.$inferSelect;

export type NewLink = Pick<Link, "guild" | "channel" | "kind" | "user"> & Partial<Pick<Link, "name" | "hero">>;

export interface Links {
  /** If the user then has too many links of this kind in the channel, the one that has gone unused for longest ends. */
  add(secret: string, link: NewLink, now: number): void;
  /** The link with this secret, unless it has ended. */
  find(secret: string, now: number): Link | undefined;
  touch(link: Link, now: number): void;
  /** The names of those who have a player's link to a channel, by user. */
  playersIn(place: Pick<Link, "guild" | "channel">): Map<string, string>;
  /** Ends all that have these values, and says how many they were. */
  end(which: Partial<Pick<Link, "guild" | "channel" | "user">>): number;
  forgetUnused(now: number): void;
}

/**
 * A link ends when it has gone unused for so many `days`, and an editor's `editorHours` after it was made.
 * A user can have so many `ofAKind` in one channel.
 */
export const LINK_LIMITS = { days: 30, editorHours: 2, ofAKind: 20 } as const;

const LIFE_MS = LINK_LIMITS.days * 24 * 3600_000;
const EDITOR_LIFE_MS = LINK_LIMITS.editorHours * 3600_000;

/** 128 bits, as letters and digits only, which no chat takes for emphasis or for the end of an address. */
export function newSecret(): string {
  return randomBytes(16).toString("hex");
}

/** The secret goes after the `#`, which a browser sends to no server. */
export function addressWith(boardUrl: string, secret: string): string {
  return `${boardUrl}/#${secret}`;
}

export function linksIn(db: Database): Links {
  const find = db
    .select()
    .from(links)
    .where(and(eq(links.hash, $("hash")), gt(links.usedAt, $("since"))))
    .prepare();
  const players = db
    .select({ user: links.user, name: links.name })
    .from(links)
    .where(and(eq(links.guild, $("guild")), eq(links.channel, $("channel")), eq(links.kind, "player")))
    .orderBy(sql`rowid`)
    .prepare();
  const having = ({ guild, channel, user }: Partial<Link>) =>
    and(
      guild === undefined ? undefined : eq(links.guild, guild),
      channel === undefined ? undefined : eq(links.channel, channel),
      user === undefined ? undefined : eq(links.user, user),
    );
  return {
    add(secret, link, now) {
      const isAlike = and(having(link), eq(links.kind, link.kind));
      const kept = db
        .select({ hash: links.hash })
        .from(links)
        .where(isAlike)
        .orderBy(desc(links.usedAt), desc(sql`rowid`))
        .limit(LINK_LIMITS.ofAKind - 1);
      db.delete(links)
        .where(and(isAlike, notInArray(links.hash, kept)))
        .run();
      db.insert(links)
        .values({ ...link, hash: sha256(secret), usedAt: now })
        .run();
    },
    find(secret, now) {
      const link = find.get({ hash: sha256(secret), since: now - LIFE_MS });
      return link?.kind === "editor" && link.usedAt <= now - EDITOR_LIFE_MS ? undefined : link;
    },
    touch({ hash, kind }, now) {
      if (kind !== "editor") db.update(links).set({ usedAt: now }).where(eq(links.hash, hash)).run();
    },
    playersIn: ({ guild, channel }) =>
      new Map(players.all({ guild, channel }).map(({ user, name }) => [user, name ?? ""])),
    end: (which) => db.delete(links).where(having(which)).run().changes,
    forgetUnused(now) {
      const isEndedEditor = and(eq(links.kind, "editor"), lte(links.usedAt, now - EDITOR_LIFE_MS));
      db.delete(links)
        .where(or(lte(links.usedAt, now - LIFE_MS), isEndedEditor))
        .run();
    },
  };
}

/** The id of a table that the host opens on the board. It serves as the table's channel, and is part of its address. */
export function newTableId(): string {
  return randomUUID().slice(0, 8);
}
