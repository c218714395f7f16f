import { lineOf } from "../../engine/game/request.ts";
import type { Entry } from "../../storage/tables/entries.ts";
import type { Change } from "../change.ts";
import { currentSeed } from "../details.ts";
import type { Fight } from "../fight.ts";
import type { FightServices } from "../services.ts";
import { usersIn } from "./mentions.ts";
import { chained, hashed } from "./record.ts";

const SNAPSHOT_EVERY = 16;

/** Adds a change to the fight's record. Undos and controls cannot be undone. */
export function addEntry(
  { context, fight, events, story, isConcealed, replacesState }: Change,
  kind: Entry["kind"],
): Entry {
  const { row, details } = fight;
  const { head, waiting } = details;
  const isUndoable = kind !== "undo" && kind !== "control";
  const entry: Entry = {
    guild: row.guild,
    fight: row.id,
    number: head.last + 1,
    parent: isUndoable && head.current > 0 ? head.current : null,
    kind,
    at: context.services.now(),
    user: context.caller.user.id || null,
    command: lineOf(context.call),
    secret: isConcealed,
    story,
    events,
    pilot: JSON.stringify(details.autopilot),
    snapshot: isUndoable && (replacesState || head.depth % SNAPSHOT_EVERY === 0) ? JSON.stringify(fight.state) : null,
  };
  const { entries, participants } = context.services.store;
  entries.add(entry);
  for (const user of usersIn(entry, fight.rules.mentions)) participants.add(row, user);
  head.last = entry.number;
  head.hash = chained(head.hash, currentSeed(details.dice), hashed(entry));
  if (kind !== "autopilot") waiting.passes = entry.user === null ? waiting.passes + 1 : 0;
  if (isUndoable) Object.assign(head, { current: entry.number, depth: head.depth + 1 });
  return entry;
}

/** Puts the fight back as it was after an earlier entry, which lies so many entries back. */
export function goBackTo({ store, states }: FightServices, fight: Fight, number: number, back: number): void {
  const { row, rules, details } = fight;
  fight.state = states.after(row, number, rules);
  details.autopilot = JSON.parse(store.entries.get(row, number).pilot);
  details.setup = details.setup.filter(({ entry }) => entry <= number);
  Object.assign(details.head, { current: number, depth: details.head.depth - back });
}
