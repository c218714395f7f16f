import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { asset } from "../engine/assets.ts";
import type { Odds } from "../engine/simulation.ts";

export interface OddsJob {
  readonly rules: string;
  readonly state: unknown;
  readonly milliseconds: number;
  readonly mostFights: number;
}

const BUDGET = { milliseconds: 2500, mostFights: 10_000 };
/** A worker that overruns its budget this far is stuck. */
const DEADLINE_MS = 30_000;
const MOST_WAITING = { perServer: 10, inAll: 200 };

/** Runs simulations one at a time in a worker thread, so that they take one core at most and hold up no command. */
export class OddsQueue {
  private readonly waiting: string[] = [];
  private last: Promise<unknown> = Promise.resolve();

  hasRoomFor(guild: string): boolean {
    const own = this.waiting.filter((each) => each === guild).length;
    return own < MOST_WAITING.perServer && this.waiting.length < MOST_WAITING.inAll;
  }

  run(guild: string, rules: string, state: unknown): Promise<Odds> {
    this.waiting.push(guild);
    const odds = this.last.then(() => simulate({ rules, state, ...BUDGET })).finally(() => this.waiting.shift());
    this.last = odds.catch(() => undefined);
    return odds;
  }
}

/** A worker lives for one job, so that its memory is given back between them. */
async function simulate(job: OddsJob): Promise<Odds> {
  const worker = new Worker(asset("dist/odds-worker.js"), { workerData: job });
  try {
    const [odds] = await once(worker, "message", { signal: AbortSignal.timeout(DEADLINE_MS) });
    return odds;
  } finally {
    await worker.terminate();
  }
}
