import { type Options, Tinypool } from "tinypool";
import { asset } from "../engine/assets.ts";
import { UserError } from "../engine/user-error.ts";
import type { Input, JobName, Output, Workers } from "./jobs.ts";
import type { Done } from "./worker.ts";

/** The short jobs that a reply waits for. They have a thread of their own, so that no long job comes before them. */
const URGENT: readonly JobName[] = ["options", "draw"];
/** A thread costs memory, so it starts when first needed, and one for long jobs ends when idle. */
const IDLE_MS = 60_000;
const HEAP_MB = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 8 };
/** With its next maps at hand, the thread need not wait for a busy main thread between two. */
const MAPS_IN_HAND = 4;
/** Every job is bounded by its input or its steps, so one that takes this long is stuck. */
const DEADLINE_MS = 60_000;

/** Does jobs in worker threads. */
export class WorkerPool implements Workers {
  private readonly urgent = new Lane({ minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: MAPS_IN_HAND });
  /** A server uses one thread at a time, so there is always one for the others. */
  private readonly long = new Lane({ minThreads: 0, maxThreads: 2, idleTimeout: IDLE_MS });

  async run<Name extends JobName>(guild: string, name: Name, input: Input<Name>): Promise<Output<Name>> {
    const lane = URGENT.includes(name) ? this.urgent : this.long;
    // A map is quick whatever it shows, so it needs neither turns nor a deadline.
    const done = await (name === "draw" ? lane.start({ name, input }) : lane.run(guild, { name, input }));
    if ("refusal" in done) throw new UserError(...done.refusal);
    return done.output as Output<Name>;
  }
}

/** Threads that take servers in turn: a server's next job joins the queue only when its last is done. */
class Lane {
  private pool: Tinypool | undefined;
  private readonly lastOf = new Map<string, Promise<unknown>>();

  constructor(private readonly threads: Options) {}

  run(guild: string, job: object): Promise<Done> {
    const done = (this.lastOf.get(guild) ?? Promise.resolve()).then(() =>
      this.start(job, AbortSignal.timeout(DEADLINE_MS)),
    );
    const forget = () => this.lastOf.get(guild) === settled && this.lastOf.delete(guild);
    const settled: Promise<unknown> = done.then(forget, forget);
    this.lastOf.set(guild, settled);
    return done;
  }

  start(job: object, signal?: AbortSignal): Promise<Done> {
    this.pool ??= new Tinypool({
      ...this.threads,
      filename: asset("dist/worker.js").href,
      name: "work",
      // A thread that never returns to its event loop never frees the pixels that it is done with.
      useAtomics: false,
      resourceLimits: HEAP_MB,
    });
    return this.pool.run(job, { signal });
  }
}
