import { Tinypool } from "tinypool";
import { asset } from "../engine/assets.ts";
import { UserError } from "../engine/user-error.ts";
import type { Input, JobName, Output, Workers } from "./jobs.ts";
import { TakingTurns } from "./taking-turns.ts";
import type { Done } from "./worker.ts";

/** A server uses one at a time, so there is always one for the others. */
const THREADS = 2;
/** A thread costs memory, so it starts when first needed and ends when idle. */
const IDLE_MS = 60_000;
const HEAP_MB = 256;
/** Every job is bounded by its input or its steps, so one that takes this long is stuck. */
const DEADLINE_MS = 60_000;

/** Does jobs in worker threads, taking servers in turn. */
export class WorkerPool implements Workers {
  private pool: Tinypool | undefined;
  private readonly turns = new TakingTurns();

  run<Name extends JobName>(guild: string, name: Name, input: Input<Name>): Promise<Output<Name>> {
    return this.turns.run(guild, async () => {
      this.pool ??= new Tinypool({
        filename: asset("dist/worker.js").href,
        name: "work",
        minThreads: 0,
        maxThreads: THREADS,
        idleTimeout: IDLE_MS,
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      });
      const done: Done = await this.pool.run({ name, input }, { signal: AbortSignal.timeout(DEADLINE_MS) });
      if ("refusal" in done) throw new UserError(...done.refusal);
      return done.output as Output<Name>;
    });
  }
}
