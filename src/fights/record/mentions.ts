import { type Mentions, UNEDITED } from "../../engine/game/mentions.ts";
import type { Arg, Phrase } from "../../engine/phrase.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { EntryRow } from "../../storage/tables/archives.ts";
import { type Entry, entryOf } from "../../storage/tables/entries.ts";
import { upgraded } from "../../storage/tables/upgrades.ts";

/** Stands in a record for the id of a user who has been erased. */
export const ERASED_USER = "erased";

/** An entry in this release's format, with the way to look into its game's events and state. */
export interface OpenedEntry extends Omit<Entry, "snapshot"> {
  readonly snapshot: object | null;
  readonly mentions: Mentions<unknown, unknown>;
}

/** Opens a record's entries, which must come in their order, since only some have a state that tells their game. */
export function entryOpener(): (row: EntryRow) => OpenedEntry {
  let mentions: OpenedEntry["mentions"] | undefined;
  return (row) => {
    const entry = entryOf(row);
    const snapshot: object | null = row.snapshot && upgraded("snapshot", JSON.parse(row.snapshot), row.format);
    if (snapshot) mentions = RULE_SETS.find((rules) => rules.mentions.recognises(snapshot))?.mentions;
    if (!mentions) throw new SyntaxError(`Entry ${row.number} is of no game`);
    return { ...entry, events: upgraded("events", entry.events, row.format), snapshot, mentions };
  };
}

/** Whoever gave the command, owns something that it brought in, or is mentioned in its story. */
export function usersIn({ user, events, story }: Omit<Entry, "snapshot">, mentions: OpenedEntry["mentions"]): string[] {
  const users = new Set(user === null ? [] : [user]);
  const note = (id: string) => {
    users.add(id);
    return id;
  };
  const reader = { ...UNEDITED, user: note };
  for (const event of events) mentions.inEvent(event, reader);
  for (const arg of story.flatMap(argsIn)) {
    if (typeof arg !== "object") continue;
    if ("user" in arg) note(arg.user);
    if ("markup" in arg) for (const [, id = ""] of arg.markup.matchAll(/(?<!\\)<@(?!&)([^\s<>]+)>/g)) note(id);
  }
  return [...users];
}

/** All of a phrase's arguments, however deep. */
export function argsIn({ args = {} }: Phrase): Arg[] {
  const within = (arg: Arg): Arg[] => {
    if (typeof arg !== "object") return [arg];
    if ("key" in arg) return argsIn(arg);
    return "items" in arg ? arg.items.flatMap(within) : [arg];
  };
  return Object.values(args).flatMap(within);
}
