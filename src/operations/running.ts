import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { App } from "../app/app.ts";
import { Fault } from "../engine/fault.ts";
import type { DiceSource } from "../fights/services.ts";
import { type Database, IN_MEMORY, openDatabase, unusable } from "../storage/file/database.ts";
import { lockDatabase } from "../storage/file/lock.ts";
import { storeIn } from "../storage/store.ts";
import { claimShards } from "../storage/tables/shards.ts";
import { WorkerPool } from "../workers/pool.ts";
import type { Settings } from "./settings.ts";

/** Docker kills a container ten seconds after asking it to stop. */
const GRACE_MS = 8000;

interface FrontEnd {
  start(): Promise<void>;
  /** Takes no more input. */
  stop(): void;
  /** Resolves once what it has taken is answered. */
  idle(): Promise<void>;
}

interface Running {
  readonly settings: Settings;
  readonly log: Logger;
  readonly dice: DiceSource;
  onFailure?(): void;
  /** They are started in this order. `end` stops everything for a fault. */
  frontEndsOf(app: App, end: (fault: unknown) => void): Promise<FrontEnd[]>;
}

/** Runs the game and its front ends until the process is asked to stop. */
export async function run({ settings, log, dice, onFailure, frontEndsOf }: Running): Promise<void> {
  const { databasePath, privacy, board } = settings;
  const unlock = databasePath === IN_MEMORY ? undefined : lockDatabase(databasePath);
  const db = openOwnDatabase(settings, log);
  const app = new App({
    store: storeIn(db),
    workers: new WorkerPool({ onError: (err) => log.error({ err }, "a worker failed between two jobs") }),
    dice,
    now: Date.now,
    privacy,
    boardUrl: board.url,
    report(err, { id, guild, channel }, fight) {
      log.error({ guild, channel, fight, interaction: id, err }, "a command failed");
      onFailure?.();
    },
  });

  let end: (fault?: unknown) => void = () => {};
  const ended = new Promise((resolve) => {
    end = resolve;
  });
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => end());
  // Node's own report would print all of an error's fields, and discord.js puts tokens in some.
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "a bug outside any command");
    end(new Fault("The bot met a bug, which is in the log. Start it again: every answered command is stored."));
  });
  const frontEnds = await frontEndsOf(app, end);
  app.start();
  startInTurn(frontEnds).catch(end);

  const fault = await ended;
  if (!fault) log.info("stopping");
  app.stop();
  for (const frontEnd of frontEnds) frontEnd.stop();
  await Promise.race([finishWork(app, frontEnds), sleep(GRACE_MS)]);
  db.$client.close();
  unlock?.();
  if (fault) throw fault;
}

async function startInTurn(frontEnds: readonly FrontEnd[]): Promise<void> {
  for (const frontEnd of frontEnds) await frontEnd.start();
}

/** The last commands may leave turns to the autopilot, which Discord then has to show. */
async function finishWork(app: App, frontEnds: readonly FrontEnd[]): Promise<void> {
  for (const each of [...frontEnds, app, ...frontEnds]) await each.idle();
}

function openOwnDatabase({ databasePath, shards }: Settings, log: Logger): Database {
  const isNew = !statSync(databasePath, { throwIfNoEntry: false })?.size;
  const db = openDatabase(databasePath);
  try {
    claimShards(db, shards);
    // A mistyped path or a missing volume would otherwise look as if every fight had been lost.
    const database = databasePath === IN_MEMORY ? IN_MEMORY : resolve(databasePath);
    log.info({ database }, isNew ? "made a new database" : "opened the database");
    if (db.migration) log.info({ database, ...db.migration }, "migrated the database, after copying it");
    return db;
  } catch (error) {
    throw unusable(databasePath, error);
  }
}
