import type { Entry } from "../../storage/entries.ts";
import { lineOf } from "../core/command.ts";
import type { Services } from "../core/services.ts";
import { seedOf } from "./ledger.ts";
import { chained, recorded } from "./record.ts";
import type { Step } from "./step.ts";
import type { Table } from "./table.ts";

const SNAPSHOT_EVERY = 16;

/** Adds a step to the fight's record. Actions and orders can be undone, and the other kinds cannot. */
export function addEntry({ context, table, events, isSecret }: Step, kind: Entry["kind"], story: string): void {
  const { ledger, row } = table;
  const isUndoable = kind === "action" || kind === "order";
  const entry: Entry = {
    guild: row.guild,
    fight: row.id,
    number: ledger.last + 1,
    parent: isUndoable && ledger.head > 0 ? ledger.head : null,
    kind,
    at: context.services.now(),
    user: context.caller.user.id || null,
    command: lineOf(context.call),
    secret: isSecret,
    story,
    events,
    pilot: JSON.stringify(ledger.pilot),
    snapshot: isUndoable && ledger.depth % SNAPSHOT_EVERY === 0 ? JSON.stringify(table.state) : null,
  };
  context.store.entries.add(entry);
  ledger.last = entry.number;
  ledger.hash = chained(ledger.hash, seedOf(ledger), recorded(entry));
  ledger.passes = entry.user === null ? ledger.passes + 1 : 0;
  if (isUndoable) Object.assign(ledger, { head: entry.number, depth: ledger.depth + 1 });
}

/** Puts the fight back as it was after an earlier entry. */
export function goBackTo({ store, states }: Services, table: Table, number: number): void {
  const entry = store.entries.get(table.row, number);
  table.state = states.after(table.row, number, table.rules);
  Object.assign(table.ledger, { head: number, depth: table.ledger.depth - 1, pilot: JSON.parse(entry.pilot) });
}
