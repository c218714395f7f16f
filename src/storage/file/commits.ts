import { setImmediate as letOthersRun, setTimeout as sleep } from "node:timers/promises";
import type Sqlite from "better-sqlite3";
import { isDamage, troubleOf } from "./trouble.ts";

/** How long work waits for another program's lock. Discord wants an answer within three seconds. */
const LOCKED = { tries: 10, retryMs: 100 };

type Synchronous = "FULL" | "NORMAL";

/** Gives each piece of work a transaction of its own. */
export class Commits {
  /** Runs work whole or not at all. Called inside other work, it is a savepoint. */
  readonly atomically: <T>(work: () => T) => T;
  /** If the running work is being tried again because it came upon a damaged page, the error that it met. */
  damageMet: unknown;

  constructor(private readonly client: Sqlite.Database) {
    // SQLite's own waiting would stop every channel. Work that meets a lock is tried again later instead.
    client.pragma("busy_timeout = 0");
    // A savepoint's journal would otherwise be a file.
    client.pragma("temp_store = MEMORY");
    this.atomically = client.transaction((work) => work());
  }

  /** Runs `work` whole or not at all, and resolves only when what it wrote is durable. */
  run<T>(work: () => T): Promise<T> {
    return this.persist(work, "FULL");
  }

  /** For bookkeeping that can be lost in a power cut. It does not wait for the disk, and is durable with the next `run`. */
  note(work: () => void): Promise<void> {
    return this.persist(work, "NORMAL");
  }

  private async persist<T>(work: () => T, synchronous: Synchronous): Promise<T> {
    // A long job, such as an erasure, is many transactions. Pausing before each lets requests be answered in between.
    await letOthersRun();
    let damage: unknown;
    for (let tries = 1; ; tries += 1) {
      try {
        return this.attempt(work, synchronous, damage);
      } catch (error) {
        // SQLite lets a transaction that has met damage neither write nor commit, so the work must start again.
        if (isDamage(error) && !damage) damage = error;
        else if (troubleOf(error) === "locked" && tries < LOCKED.tries) await sleep(LOCKED.retryMs);
        else throw error;
      }
    }
  }

  private attempt<T>(work: () => T, synchronous: Synchronous, damage: unknown): T {
    // The connection is opened with FULL, and always goes back to it.
    const isRelaxed = synchronous !== "FULL";
    if (isRelaxed) this.client.pragma(`synchronous = ${synchronous}`);
    this.damageMet = damage;
    try {
      return this.atomically(work);
    } finally {
      this.damageMet = undefined;
      if (isRelaxed) this.client.pragma("synchronous = FULL");
    }
  }
}
