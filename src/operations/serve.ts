import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { App } from "../app/app.ts";
import { Bot } from "../discord/bot.ts";
import { Fault } from "../engine/fault.ts";
import { type Database, IN_MEMORY, openDatabase, unusable } from "../storage/database.ts";
import { lockDatabase } from "../storage/lock.ts";
import { claimShards } from "../storage/shards.ts";
import { storeIn } from "../storage/store.ts";
import { WorkerPool } from "../workers/pool.ts";
import type { Metrics } from "./health.ts";
import { newLog } from "./log.ts";
import type { Settings } from "./settings.ts";

/** Docker kills a container ten seconds after asking it to stop. */
const GRACE_MS = 8000;

/** Runs the bot until it is asked to stop. */
export async function serve(settings: Settings, token: string): Promise<void> {
  const { databasePath, healthPort, apiUrl, shards, rateLimits } = settings;
  const log = newLog(settings.logLevel, token);
  const unlock = databasePath === IN_MEMORY ? undefined : lockDatabase(databasePath);
  const db = openOwnDatabase(settings, log);
  let metrics: Metrics | undefined;
  const app = new App({
    store: storeIn(db),
    workers: new WorkerPool({ onError: (err) => log.error({ err }, "a worker failed between two jobs") }),
    dice: { newSeed: () => randomBytes(32).toString("hex"), queue: [] },
    now: Date.now,
    privacy: settings.privacy,
    report(err, { id, guild, channel }, fight) {
      log.error({ guild, channel, fight, interaction: id, err }, "a command failed");
      metrics?.failed();
    },
  });

  let end: (fault?: unknown) => void = () => {};
  const ended = new Promise((resolve) => {
    end = resolve;
  });
  const onAnswered: Metrics["answered"] = (answered) => metrics?.answered(answered);
  const bot = new Bot({ token, apiUrl, shards, rateLimits, app, log, onAnswered, onFatal: end });
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => end());
  // Node's own report would print all of an error's fields, and discord.js puts tokens in some.
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "a bug outside any command");
    end(new Fault("The bot met a bug, which is in the log. Start it again: every answered command is stored."));
  });
  if (healthPort) metrics = await (await import("./health.ts")).serveHealth(healthPort, bot);
  app.start();
  bot.start().catch(end);

  const fault = await ended;
  if (!fault) log.info("stopping");
  app.stop();
  bot.stop();
  await Promise.race([finishWork(app, bot), sleep(GRACE_MS)]);
  db.$client.close();
  unlock?.();
  if (fault) throw fault;
}

/** The last commands may leave turns to the autopilot, which Discord then has to show. */
async function finishWork(app: App, bot: Bot): Promise<void> {
  await bot.idle();
  await app.idle();
  await bot.idle();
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
