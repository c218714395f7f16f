import { setTimeout as sleep } from "node:timers/promises";

export type Truthy<T> = Exclude<T, false | 0 | "" | null | undefined>;

/** Resolves with the predicate's first truthy result. */
export async function until<T>(
  predicate: () => T | Promise<T>,
  timeout: number,
  awaited = String(predicate),
): Promise<Truthy<T>> {
  const end = performance.now() + timeout;
  for (;;) {
    const result = await predicate();
    if (result) return result as Truthy<T>;
    if (performance.now() > end) throw new Error(`Waited ${timeout} ms in vain for ${awaited}`);
    await sleep(5);
  }
}
