import { setImmediate as pause } from "node:timers/promises";
import { baseOf } from "../engine/names.ts";
import { sha256 } from "../engine/seed.ts";
import type { Archive } from "../storage/archives.ts";
import { archiveOf } from "../storage/archives.ts";
import type { Erased, Erasure } from "../storage/erasure.ts";
import type { FightKey, FightRow } from "../storage/fights.ts";
import type { Store } from "../storage/store.ts";
import { upgraded } from "../storage/upgrades.ts";
import type { Details } from "./details.ts";
import { Redaction } from "./redaction.ts";
import { UserNames } from "./user-names.ts";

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
    store.receipts.dropUntold({ user });
    store.sideEffects.removeAllOf(user);
    return store.characters.removeAllOf(user);
  });
  const keys = store.participants.fightsOf(user);
  // One fight that fails must not leave the user in those after it.
  const failures: unknown[] = [];
  for (const key of keys) await takeOut(store, key, user).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
  return { fights: keys.length, characters };
}

/** Takes a user out of one fight, in one transaction. */
async function takeOut(store: Store, key: FightKey, user: string): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const row = store.fights.get(key);
    if (!row) return;
    const hasChanged = () => store.fights.get(key)?.details !== row.details;
    const rewritten = await rewrite(store, row, user).catch((error) => {
      if (error instanceof SyntaxError || hasChanged()) return undefined;
      throw error;
    });
    const isDone = await store.commits.run(() => {
      if (hasChanged()) return false;
      // A fight that cannot be read, or that nobody else had a part in, goes whole.
      if (rewritten) save(store, row, rewritten, user);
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

async function rewrite({ entries }: Store, row: FightRow, user: string): Promise<Rewritten | undefined> {
  const details: Details = upgraded("details", JSON.parse(row.details), row.format);
  const found = new UserNames(user, details.telling.givenNames);
  for (const run of entries.runs(row, details.head.last)) {
    for (const entry of run) found.read(entry);
    await pause();
  }
  const gm = row.gm === user ? found.lastOther : row.gm;
  if (gm === undefined) return undefined;
  const redaction = new Redaction(found);
  const archives: Archive[] = [];
  for (const run of entries.runs(row, details.head.last)) {
    archives.push(await archiveOf(run.map((entry) => redaction.entry(entry))));
  }
  return { gm, details: detailsWithout(details, found), archives };
}

function detailsWithout(details: Details, { user, names, others }: UserNames): Details {
  const { head, consent, controls, telling } = details;
  // A name that nothing in the record has may be the user's own, noted when they asked to join.
  const inUse = new Set([...others].flatMap((name) => [name, baseOf(name)]));
  return {
    ...details,
    // A kept state is known by this hash, so every process now works the state out afresh.
    head: { ...head, hash: sha256(head.hash) },
    // The orders of the setup may have names that the user chose as its GM.
    setup: details.setup.filter(
      ({ order }) => !names.some((name) => JSON.stringify(order ?? "").includes(baseOf(name))),
    ),
    consent: { ...consent, requests: [] },
    controls: {
      ...controls,
      moment: controls.moment + 1,
      tapped: controls.tapped.filter((tap) => !tap.startsWith(`${user} `)),
    },
    telling: { ...telling, givenNames: telling.givenNames.filter((name) => inUse.has(name) && !names.includes(name)) },
  };
}

function save(store: Store, row: FightRow, { gm, details, archives }: Rewritten, user: string): void {
  store.archives.clear(row);
  for (const archive of archives) store.archives.add(row, archive);
  store.fights.save({ ...row, details: JSON.stringify(details) });
  store.fights.change(row, { gm, redacted: true });
  store.participants.remove(row, user);
}
