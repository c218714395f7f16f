import { and, eq, exists, inArray, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { characters, entries, fights, packs, receipts, settings } from "./schema.ts";

/** How many rows of each kind are gone. A fight takes its record with it. */
export type Erased = Readonly<Record<string, number>>;

const BY_GUILD = { fights, characters, packs, settings, receipts };

export function guildsIn(db: Database): string[] {
  const guilds = Object.values(BY_GUILD).flatMap((table) =>
    db.selectDistinct({ guild: table.guild }).from(table).all(),
  );
  return [...new Set(guilds.map(({ guild }) => guild))];
}

export function eraseServer(db: Database, guild: string): Erased {
  const erase = (table: (typeof BY_GUILD)[keyof typeof BY_GUILD]) =>
    db.delete(table).where(eq(table.guild, guild)).run();
  return db.transaction(
    () => Object.fromEntries(Object.entries(BY_GUILD).map(([name, table]) => [name, erase(table).changes])),
    { behavior: "immediate" },
  );
}

/** A user's characters, and every fight that they had a part in, since its record is full of their doings. */
export function eraseUser(db: Database, user: string): Erased {
  const holds = (column: SQL | typeof fights.ledger, text: string) => sql`instr(${column}, ${text}) > 0`;
  const inRecord = and(
    eq(entries.fight, fights.id),
    or(eq(entries.user, user), holds(sql`${entries.story}`, `<@${user}>`), holds(sql`${entries.events}`, `"${user}"`)),
  );
  const tookPart = or(
    eq(fights.gm, user),
    holds(fights.ledger, `"${user}"`),
    exists(db.select({ number: entries.number }).from(entries).where(inRecord)),
  );
  return db.transaction(
    () => {
      const channels = db.select({ channel: fights.channel }).from(fights).where(tookPart);
      db.update(receipts).set({ untold: null }).where(inArray(receipts.channel, channels)).run();
      return {
        fights: db.delete(fights).where(tookPart).run().changes,
        characters: db.delete(characters).where(eq(characters.user, user)).run().changes,
      };
    },
    { behavior: "immediate" },
  );
}
