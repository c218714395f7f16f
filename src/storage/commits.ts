import type Sqlite from "better-sqlite3";
import { isDamage, troubleOf } from "./trouble.ts";

interface Job {
  /** Does the work, and gives what is to be called once it is on the disk. */
  readonly work: () => () => void;
  readonly fail: (error: unknown) => void;
  tries: number;
  /** The errors of the tries on which it came upon a damaged page. */
  readonly damages: unknown[];
}

const LINGER_MS = 25;
const RETRY_MS = 100;
/** Discord wants an answer within three seconds. */
const MOST_TRIES = 10;
/** A batch closes once its work has taken this many times as long as a commit does. More would only delay replies. */
const WORK_PER_COMMIT = 10;

/** Commits the work of one tick together, so that many commands share one wait for the disk. */
export class Commits {
  /** Runs work whole or not at all. Called inside other work, it is a savepoint. */
  readonly atomically: <T>(work: () => T) => T;
  private readonly waiting: Job[] = [];
  private flushing: NodeJS.Immediate | undefined;
  private lingering: NodeJS.Timeout | undefined;
  /** How long the last commit waited for the disk. */
  private commitMs = 1;
  private running: Job | undefined;

  constructor(private readonly client: Sqlite.Database) {
    // SQLite's own waiting would stop every channel. A job that meets a lock is tried again later instead.
    client.pragma("busy_timeout = 0");
    // Each job has a savepoint, whose journal would otherwise be a file.
    client.pragma("temp_store = MEMORY");
    this.atomically = client.transaction((work) => work());
  }

  /** If the running work is being tried again because it came upon a damaged page, the error that it met. */
  get damageMet(): unknown {
    return this.running?.damages[0];
  }

  /** Runs `work` whole or not at all, and resolves only when what it wrote is durable. */
  run<T>(work: () => T): Promise<T> {
    this.flushAtOnce();
    return this.enqueue(work);
  }

  /** For bookkeeping that is not worth its own wait for the disk: it goes with the next commit, if one comes soon. */
  runSoon<T>(work: () => T): Promise<T> {
    this.lingering ??= setTimeout(() => this.flushAtOnce(), LINGER_MS);
    return this.enqueue(work);
  }

  private enqueue<T>(work: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      this.waiting.push({ work: () => resolve.bind(undefined, work()), fail, tries: 0, damages: [] });
    });
  }

  private flushAtOnce(): void {
    this.flushing ??= setImmediate(() => this.flush());
  }

  private flush(): void {
    clearTimeout(this.lingering);
    this.lingering = undefined;
    this.flushing = undefined;
    const taken: Job[] = [];
    let outcomes: (() => void)[] = [];
    let workedUntil = performance.now();
    const closesAt = workedUntil + this.commitMs * WORK_PER_COMMIT;
    try {
      this.atomically(() => {
        for (const job of this.waiting) {
          taken.push(job);
          outcomes.push(this.attempt(job));
          workedUntil = performance.now();
          if (workedUntil > closesAt) break;
        }
      });
      this.commitMs = performance.now() - workedUntil;
    } catch (error) {
      // Where the transaction could not even begin, it has failed for all.
      if (taken.length === 0) taken.push(...this.waiting);
      outcomes = taken.map((job) => () => this.retryOrFail(job, error));
    }
    this.waiting.splice(0, taken.length);
    if (this.waiting.length > 0) this.flushAtOnce();
    for (const outcome of outcomes) outcome();
  }

  private attempt(job: Job): () => void {
    this.running = job;
    try {
      return this.atomically(job.work);
    } catch (error) {
      // A full disk takes the whole transaction with it, and so the other jobs' work too.
      if (!this.client.inTransaction) throw error;
      if (!isDamage(error)) return () => this.retryOrFail(job, error);
      // SQLite lets a transaction that has met damage neither write nor commit, so all in it must start again.
      job.damages.push(error);
      throw error;
    } finally {
      this.running = undefined;
    }
  }

  private retryOrFail(job: Job, error: unknown): void {
    const retry = () => {
      this.waiting.push(job);
      this.flushAtOnce();
    };
    job.tries += 1;
    if (troubleOf(error) === "locked" && job.tries < MOST_TRIES) setTimeout(retry, RETRY_MS);
    else if (isDamage(error) && job.tries < MOST_TRIES && job.damages.length < 2) retry();
    else job.fail(error);
  }
}
