// The entry point of a worker thread.
import type { Phrase } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import { draw } from "./drawing.ts";
import type { Input, JobName } from "./jobs.ts";

/** An error's class does not cross between threads, so a refusal goes as data. */
export type Done = { readonly output: unknown } | { readonly refusal: readonly Phrase[] };

export async function work({ name, input }: { name: JobName; input: Input<JobName> }): Promise<Done> {
  try {
    // A thread that only draws is spared the memory and the time that loading the rules takes.
    if (name === "draw") return { output: await draw(input as Input<"draw">) };
    const { runJob } = await import("./jobs.ts");
    return { output: await runJob<JobName>(name, input) };
  } catch (error) {
    if (error instanceof UserError) return { refusal: error.phrases };
    throw error;
  }
}
