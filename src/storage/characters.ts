import { and, count, eq } from "drizzle-orm";
import type { Creature } from "../engine/content.ts";
import type { Database } from "./database.ts";
import { $ } from "./placeholders.ts";
import { type BandMember, characters } from "./schema.ts";
import { FORMAT, upgraded } from "./upgrades.ts";

type Row = typeof characters.$inferSelect;

export type SavedCharacter = Omit<Row, "format">;

/** Bands are among them, and are counted and erased with them. */
export interface Characters {
  of(guild: string, user: string): SavedCharacter[];
  allOf(guild: string): SavedCharacter[];
  get(guild: string, id: number): SavedCharacter | undefined;
  count(guild: string): number;
  add(character: Omit<SavedCharacter, "id">): void;
  change(guild: string, id: number, creature: Creature, members?: readonly BandMember[]): void;
  remove(guild: string, id: number): void;
  /** On every server. Says how many there were. */
  removeAllOf(user: string): number;
}

export function charactersIn(db: Database): Characters {
  const isCharacter = (guild: string, id: number) => and(eq(characters.guild, guild), eq(characters.id, id));
  const of = db
    .select()
    .from(characters)
    .where(and(eq(characters.guild, $("guild")), eq(characters.user, $("user"))))
    .orderBy(characters.id)
    .prepare();

  return {
    of: (guild, user) => of.all({ guild, user }).map(read),
    allOf: (guild) =>
      db.select().from(characters).where(eq(characters.guild, guild)).orderBy(characters.id).all().map(read),
    get: (guild, id) => db.select().from(characters).where(isCharacter(guild, id)).all().map(read)[0],
    count: (guild) =>
      db.select({ count: count() }).from(characters).where(eq(characters.guild, guild)).get()?.count ?? 0,
    add: (character) =>
      void db
        .insert(characters)
        .values({ ...character, format: FORMAT })
        .run(),
    change: (guild, id, creature, members) =>
      void db.update(characters).set({ creature, members, format: FORMAT }).where(isCharacter(guild, id)).run(),
    remove: (guild, id) => void db.delete(characters).where(isCharacter(guild, id)).run(),
    removeAllOf: (user) => db.delete(characters).where(eq(characters.user, user)).run().changes,
  };
}

function read({ format, ...row }: Row): SavedCharacter {
  const [creature, members] = [upgraded("creature", row.creature, format), upgraded("members", row.members, format)];
  return { ...row, creature, members };
}
