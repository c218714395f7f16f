import { expect, test, vi } from "vitest";
import { Lanes } from "../../src/workers/lanes.ts";
import { WorkerPool } from "../../src/workers/pool.ts";

function failingPool(deadlineMs?: number) {
  const onError = vi.fn();
  const pool = new WorkerPool({ script: new URL("failing-worker.js", import.meta.url).href, onError, deadlineMs });
  const run = (guild: string, input: string, job = "trial") =>
    pool.run(guild, job, input).catch((error) => error.message);
  return { run, onError };
}

test("when jobs kill both threads, a new one takes the job that was queued", async () => {
  const { run } = failingPool();
  const outcomes = await Promise.all([run("a", "dies"), run("b", "dies"), run("c", "works"), run("a", "works")]);
  expect(outcomes).toEqual(["The thread died", "The thread died", "works", "works"]);
});

test("waiting for a thread does not count against a job's deadline", async () => {
  const { run } = failingPool(4000);
  const outcomes = await Promise.all([run("a", "hangs"), run("b", "hangs"), run("c", "works")]);
  expect(outcomes).toEqual([expect.stringContaining("aborted"), expect.stringContaining("aborted"), "works"]);
});

test.each(["trial", "draw"])("a thread that fails after a %s is reported and replaced", async (job) => {
  const { run, onError } = failingPool();
  expect(await run("a", "dies later", job)).toBe("dies later");
  await vi.waitUntil(() => onError.mock.calls.length > 0, 20_000);
  expect(await run("a", "works", job)).toBe("works");
});

test("of the jobs that wait in a lane only the latest runs, and another lane is not held up", async () => {
  const lanes = new Lanes();
  const ran: string[] = [];
  const job = (name: string) => async () => void ran.push(name);
  let release = () => {};
  const stuck = lanes.replace(
    "a",
    () =>
      new Promise((resolve) => {
        release = resolve;
      }),
  );
  const waiting = ["second", "third"].map((name) => lanes.replace("a", job(name)));
  await lanes.replace("b", job("other"));
  release();
  await Promise.all([stuck, ...waiting]);
  expect(ran).toEqual(["other", "third"]);
  await vi.waitUntil(() => !lanes.isBusy("a"));
});
