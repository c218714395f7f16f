// The entry point of a worker thread.

import { constants, setPriority } from "node:os";
import type { Phrase } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import type { Input, JobName } from "./jobs.ts";
import { runJob } from "./jobs.ts";

// On Linux this is the priority of the one thread, so that answers come first where cores are few.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

/** An error's class does not cross between threads, so a refusal goes as data. */
export type Done = { readonly output: unknown } | { readonly refusal: readonly Phrase[] };

export async function work({ name, input }: { name: JobName; input: Input<JobName> }): Promise<Done> {
  try {
    return { output: await runJob(name, input) };
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.phrases };
    throw error;
  }
}
