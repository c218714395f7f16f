import { sql } from "drizzle-orm";
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Content, Creature } from "../../engine/content.ts";
import type { Belonging, Feat } from "../../engine/game/adventure.ts";
import type { Entrant } from "../../engine/game/orders.ts";
import { LINK_KINDS } from "../../engine/game/request.ts";
import type { Purse } from "../../engine/game/rulings.ts";

/** The format of a row's JSON: see `upgrades.ts`. The rows of the first release had none. */
const format = () => integer().notNull().default(1);

export const fights = sqliteTable(
  "fights",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guild: text().notNull(),
    channel: text().notNull(),
    rules: text().notNull(),
    gm: text().notNull(),
    language: text().notNull(),
    over: integer({ mode: "boolean" }).notNull(),
    /** Not over, and its channel still exists: it counts towards the server's limit. */
    live: integer({ mode: "boolean" }).notNull(),
    /** When to look whether a reminder or a pass is due. */
    nudgeAt: integer("nudge_at"),
    /** The id of the tracker's message. */
    tracker: text(),
    /** The id of the channel's newest message of the fight, which has its controls. */
    screen: text(),
    /** JSON, parsed only when needed, so that a fight can be ended even if this is damaged. The state is in `entries`. */
    details: text().notNull(),
    /** When it closed. That is noted once its record is archived, and forgotten if it reopens. */
    closedAt: integer("closed_at"),
    /** An erasure has rewritten its record, which therefore no longer has the hash that was posted. */
    redacted: integer({ mode: "boolean" }).notNull().default(false),
    format: format(),
  },
  (table) => [
    index("fights_by_channel").on(table.guild, table.channel),
    index("live_fights").on(table.guild).where(sql`live = 1`),
    index("fights_to_nudge").on(table.nudgeAt).where(sql`nudge_at is not null`),
    index("closed_fights").on(table.closedAt).where(sql`over = 1`),
  ],
);

const fight = () =>
  integer()
    .notNull()
    .references(() => fights.id, { onDelete: "cascade" });

/** A fight's record: one row for each command that changed it. Rows are added, and in the end moved to `archives`. */
export const entries = sqliteTable(
  "entries",
  {
    guild: text().notNull(),
    fight: fight(),
    number: integer().notNull(),
    /** The entry whose state this one's events start from. The first entry has none, and neither has an undo or a control. */
    parent: integer(),
    /** An `action` is a combatant's, and an `order` needs no turn. A `control` changes a setting, and no undo takes it back. */
    kind: text({ enum: ["action", "order", "autopilot", "undo", "control"] }).notNull(),
    at: integer().notNull(),
    /** `null` when the bot acted by itself. */
    user: text(),
    command: text().notNull(),
    /** The command must not be shown while the fight is running. */
    secret: integer({ mode: "boolean" }).notNull(),
    /** JSON: what the channel was told, as phrases. The first two formats have finished text. */
    story: text().notNull(),
    /** JSON. */
    events: text().notNull(),
    /** JSON: the autopilot's mode after this entry. */
    pilot: text().notNull(),
    /** JSON: the state after this entry. Every few entries have one, so that only a few have to be replayed. */
    snapshot: text(),
    format: format(),
  },
  (table) => [primaryKey({ columns: [table.fight, table.number] })],
);

/** The start of a fight's record, or all of it, as compressed runs of the rows that `entries` had. */
export const archives = sqliteTable(
  "archives",
  {
    guild: text().notNull(),
    fight: fight(),
    /** The number of the run's last entry. */
    last: integer().notNull(),
    data: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.fight, table.last] })],
);

/** Who has had any part in which fight, so that an erasure need not read every record. */
export const participants = sqliteTable(
  "participants",
  { guild: text().notNull(), fight: fight(), user: text().notNull() },
  (table) => [primaryKey({ columns: [table.fight, table.user] }), index("participants_by_user").on(table.user)],
);

/** The interactions that changed something, so that none acts twice and no reply is lost. */
export const receipts = sqliteTable(
  "receipts",
  {
    id: text().primaryKey(),
    guild: text().notNull(),
    channel: text().notNull(),
    at: integer().notNull(),
    /** JSON: what the channel is to hear, until it has. */
    untold: text(),
  },
  (table) => [index("untold_receipts").on(table.at).where(sql`untold is not null`)],
);

/** Somebody in a saved band. `saved` is the id of a saved character, who comes as they are by then. */
export type BandMember = Omit<Entrant, "saved"> & { readonly saved?: number };

/** What users have saved to join with: characters, and bands of them. */
export const characters = sqliteTable(
  "characters",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guild: text().notNull(),
    user: text().notNull(),
    rules: text().notNull(),
    creature: text({ mode: "json" }).notNull().$type<Creature>(),
    /** Set if this is a band, whose `creature` then has only a name and an icon. */
    members: text({ mode: "json" }).$type<readonly BandMember[]>(),
    /** The ready-made hero that they began as. The first two formats did not note it. */
    class: text(),
    /** The gear, spells and talents that they have won. In the first two formats two adventures could sell a hero the same ware, so it may be here twice. */
    won: text({ mode: "json" }).notNull().default([]).$type<readonly Belonging[]>(),
    /** How many coins and potions, and how much experience, their owner has added by editing them. */
    edited: text({ mode: "json" }).notNull().default({ coins: 0, potions: 0 }).$type<Purse & { experience?: number }>(),
    /** What they have given away or lost. An adventure takes it from its copy of them, and its purchase can no longer be undone. */
    lost: text({ mode: "json" }).notNull().default([]).$type<readonly Belonging[]>(),
    /** How much of their experience GMs have given. */
    grantedExperience: integer("granted_experience").notNull().default(0),
    /** The adventures that they have finished, oldest first. */
    feats: text({ mode: "json" }).notNull().default([]).$type<readonly Feat[]>(),
    /** The id of the adventure that they are on, for as long as it is live. */
    adventure: integer(),
    format: format(),
  },
  (table) => [index("characters_by_user").on(table.guild, table.user), index("characters_anywhere").on(table.user)],
);

export const packs = sqliteTable(
  "packs",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guild: text().notNull(),
    name: text().notNull(),
    rules: text().notNull(),
    bytes: integer().notNull(),
    hash: text().notNull(),
    content: text({ mode: "json" }).notNull().$type<Content>(),
    /** It has no secrets. */
    open: integer({ mode: "boolean" }).notNull().default(false),
    format: format(),
  },
  (table) => [uniqueIndex("packs_by_name").on(table.guild, table.name)],
);

/** What users have lately changed outside any fight's record, so that `/undo` can take it back. */
export const sideEffects = sqliteTable(
  "side_effects",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    guild: text().notNull(),
    channel: text().notNull(),
    user: text().notNull(),
    /** The channel's latest fight at the time, and the entry that its state followed from. */
    fight: integer(),
    entry: integer(),
    /** JSON. */
    effect: text().notNull(),
  },
  (table) => [index("side_effects_by_channel").on(table.guild, table.channel)],
);

/** The links to the board. Whoever knows a link's secret holds it, so only a hash of that is kept. */
export const links = sqliteTable(
  "links",
  {
    hash: text().primaryKey(),
    guild: text().notNull(),
    /** Empty for the host's link. */
    channel: text().notNull(),
    kind: text({ enum: LINK_KINDS }).notNull(),
    /** Whose rights it has, or who made it. */
    user: text().notNull(),
    /** What that user is called. Only a player's own link and an editor's have it. */
    name: text(),
    hero: text(),
    usedAt: integer("used_at").notNull(),
  },
  (table) => [index("links_by_channel").on(table.guild, table.channel)],
);

export const settings = sqliteTable("settings", {
  guild: text().primaryKey(),
  language: text(),
  gmRole: text("gm_role"),
  /** Milliseconds. */
  remindAfter: integer("remind_after"),
  passAfter: integer("pass_after"),
  houseRules: text("house_rules", { mode: "json" }).notNull().$type<string[]>(),
});

/** The servers that have removed the bot, and when it learnt of that. */
export const departures = sqliteTable("departures", {
  guild: text().primaryKey(),
  at: integer().notNull(),
});

/** The erasures that are under way, so that a restart finishes them. A user's is for all servers. */
export const erasures = sqliteTable(
  "erasures",
  { kind: text({ enum: ["user", "server"] }).notNull(), id: text().notNull() },
  (table) => [primaryKey({ columns: [table.kind, table.id] })],
);

/** Who has been erased, so that restoring an older backup can erase them again. It holds no id, only a hash of one. */
export const tombstones = sqliteTable("tombstones", {
  hash: text().primaryKey(),
  /** When they were last erased. A backup that knows of that erasure holds only what they have stored since. */
  at: integer().notNull(),
});

/** The shards whose servers this database holds. It is about the file, and so has no guild. */
export const shards = sqliteTable("shards", {
  id: integer().primaryKey(),
  count: integer().notNull(),
});
