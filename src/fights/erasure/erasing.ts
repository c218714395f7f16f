import type { Store } from "../../storage/store.ts";
import { type Archive, archiveOf } from "../../storage/tables/archives.ts";
import type { Erased, Erasure } from "../../storage/tables/erasure.ts";
import type { FightRow } from "../../storage/tables/fights.ts";
import { type Details, detailsOf } from "../details.ts";
import { entryOpener } from "../record/mentions.ts";
import { Redaction } from "./redaction.ts";
import { type Lead, Trail } from "./trail.ts";

/** A fight that is being played may change while its record is rewritten, which then starts again. */
const MOST_TRIES = 20;

/** Carries out an erasure in short steps, between which other requests are answered. Doing it again is harmless. */
export async function carryOut(store: Store, erasure: Erasure): Promise<Erased> {
  const erased = await (erasure.kind === "user" ? eraseUser : eraseGuild)(store, erasure.id);
  await store.commits.run(() => store.erasures.finish(erasure));
  store.erasures.emptyLog();
  return erased;
}

async function eraseGuild({ fights, erasures, commits }: Store, guild: string): Promise<Erased> {
  let count = 0;
  for (let [key] = fights.of(guild, 1); key; [key] = fights.of(guild, 1)) {
    await commits.run(fights.remove.bind(undefined, key));
    count += 1;
  }
  const rest = await commits.run(() => erasures.eraseServer(guild));
  return { ...rest, fights: count + (rest.fights ?? 0) };
}

async function eraseUser(store: Store, user: string): Promise<Erased> {
  const characters = await store.commits.run(() => {
    store.receipts.dropUntold({ text: user });
    for (const { guild, creature } of store.characters.everywhereOf(user))
      store.receipts.dropUntold({ guild, text: JSON.stringify(creature.name).slice(1, -1) });
    store.sideEffects.removeAllOf(user);
    store.links.end({ user });
    return store.characters.removeAllOf(user);
  });
  const trail = new Trail(store, user);
  let fights = 0;
  // One fight that fails must not leave the user in the others.
  const failures: unknown[] = [];
  // A rematch may be opened meanwhile, from a fight that still has the names.
  for (let leads = await trail.follow(); leads.length > 0; leads = await trail.follow()) {
    // A name is traced from the fight that it was given in, so that one must be the last to lose it, in case of a crash.
    for (const lead of leads.toReversed()) await takeOut(store, trail, lead).catch((error) => failures.push(error));
    fights += leads.length;
  }
  if (failures.length > 0) throw failures[0];
  return { fights, characters };
}

/** Takes a user out of one fight, in one transaction. */
async function takeOut(store: Store, trail: Trail, lead: Lead): Promise<void> {
  const { key } = lead;
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const row = store.fights.get(key);
    if (!row) return;
    const hasChanged = () => store.fights.get(key)?.details !== row.details;
    const rewritten = await rewrite(store, row, trail, lead).catch((error) => {
      if (error instanceof SyntaxError || hasChanged()) return undefined;
      throw error;
    });
    const isDone = await store.commits.run(() => {
      if (hasChanged()) return false;
      // A fight that cannot be read, or that nobody else had a part in, goes whole.
      if (rewritten) save(store, row, rewritten, trail.user);
      else store.fights.remove(key);
      store.receipts.dropUntold({ channel: row.channel });
      return true;
    });
    if (isDone) return;
  }
  throw new Error(`Fight ${key.id} kept changing while a user was taken out of it`);
}

interface Rewritten {
  readonly gm: string;
  readonly details: Details;
  readonly archives: readonly Archive[];
}

async function rewrite({ entries }: Store, row: FightRow, trail: Trail, lead: Lead): Promise<Rewritten | undefined> {
  const details = detailsOf(row);
  const found = await trail.namesIn(row, lead.carried);
  const gm = row.gm === trail.user ? found.lastOther : row.gm;
  if (gm === undefined) return undefined;
  const [redaction, open] = [new Redaction(found), entryOpener()];
  const archives: Archive[] = [];
  for (const run of entries.runs(row, details.head.last)) {
    archives.push(await archiveOf(run.map((entry) => redaction.entry(open(entry)))));
  }
  const isGmKeeper = gm === row.gm && details.isGmKeeper;
  return { gm, details: { ...redaction.details(details), isGmKeeper }, archives };
}

function save(store: Store, row: FightRow, { gm, details, archives }: Rewritten, user: string): void {
  store.archives.clear(row);
  for (const archive of archives) store.archives.add(row, archive);
  store.fights.save({ ...row, details: JSON.stringify(details) });
  store.fights.change(row, { gm, redacted: true });
  store.participants.remove(row, user);
}
