import { and, eq } from "drizzle-orm";
import type { EntryRow } from "./archives.ts";
import type { Database } from "./database.ts";
import type { FightKey } from "./fights.ts";
import { placeholders } from "./placeholders.ts";
import { participants } from "./schema.ts";
import { FIRST_WITH_PHRASES } from "./upgrades.ts";

export interface Participants {
  add(fight: FightKey, user: string): void;
  remove(fight: FightKey, user: string): void;
  /** On every server. */
  fightsOf(user: string): FightKey[];
}

export function participantsIn(db: Database): Participants {
  const add = db
    .insert(participants)
    .values(placeholders("guild", "fight", "user"))
    .onConflictDoNothing()
    .prepare();
  return {
    add: ({ guild, id }, user) => void add.run({ guild, fight: id, user }),
    remove: ({ id }, user) =>
      void db
        .delete(participants)
        .where(and(eq(participants.fight, id), eq(participants.user, user)))
        .run(),
    fightsOf: (user) =>
      db
        .select({ guild: participants.guild, id: participants.fight })
        .from(participants)
        .where(eq(participants.user, user))
        .all(),
  };
}

/** Whoever gave the command, owns something that it brought in, or is mentioned in its story. */
export function usersIn({ user, events, story, format }: EntryRow): Set<string> {
  const found = [
    ...events.matchAll(/"owner":"([^"]+)"/g),
    ...story.matchAll(format < FIRST_WITH_PHRASES ? /<@([^\s<>]+)>/g : /"user":"([^"]+)"/g),
  ];
  return new Set([user, ...found.map(([, id]) => id)].flatMap((id) => id ?? []));
}
