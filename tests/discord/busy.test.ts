import { pino } from "pino";
import { expect, test, vi } from "vitest";
import { Load } from "../../src/discord/load.ts";
import { TrackerQueue } from "../../src/discord/tracker-queue.ts";
import { Trackers } from "../../src/discord/trackers.ts";
import { IN_THIS_THREAD } from "../../src/workers/jobs.ts";
import { TestServer } from "../support/test-server.ts";

/** A fight's tracker on a bot that is busy until the test says otherwise, with what each write held. */
async function busyTracker() {
  const server = await TestServer.gathered("quest");
  await server.play("gm: /combat start");
  const writes: string[] = [];
  const write = async ({ body, files }) => {
    writes.push(files.length > 0 ? "picture" : JSON.stringify(body).includes("```") ? "text map" : "text");
    return { id: "1", pinned: true };
  };
  const channels = {
    post: (_place, payload) => write(payload),
    edit: (_place, _id, payload) => write(payload),
    setPinned: async () => true,
  };
  const load = { isBusy: true, level: Number.POSITIVE_INFINITY };
  const queue = new TrackerQueue(
    new Trackers(server.background, channels, pino({ level: "silent" }), IN_THIS_THREAD),
    channels,
    load,
  );
  const written = (count: number) => vi.waitUntil(() => writes.length === count, 20_000);
  const markOld = () => queue.markOld(server.fight.row);
  return { server, load, queue, writes, written, markOld };
}

test("a busy bot writes a tracker's text first, and its picture once it is quiet", async () => {
  const { load, writes, written, markOld } = await busyTracker();
  markOld();
  await written(1);
  load.isBusy = false;
  await written(2);
  expect(writes).toEqual(["text", "picture"]);
});

test("a fight that closes meanwhile gets a text map, and leaves no picture to catch up on", async () => {
  const { server, queue, writes, written, markOld } = await busyTracker();
  markOld();
  await written(1);
  await server.play("gm: /combat end");
  markOld();
  await written(2);
  await vi.waitUntil(() => queue.isIdle, 20_000);
  expect(writes).toEqual(["text", "text map"]);
});

test("text does not wait long behind the pictures of other fights", async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const publish = vi.fn();
  const trackers = { withPicture: () => new Promise(() => {}), withoutPicture: () => ({}), publish };
  const queue = new TrackerQueue(trackers, {}, new Load());
  for (const id of [1, 2, 3]) queue.markOld({ guild: "guild", channel: `${id}`, id });
  await vi.advanceTimersByTimeAsync(2000);
  expect(publish).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(publish.mock.calls.map(([{ id }]) => id)).toEqual([3]);
});

test("a burst of commands makes the bot busy, and that fades within a second", ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const load = new Load();
  for (let count = 0; count < 30; count += 1) load.count();
  expect([load.isBusy, load.level]).toEqual([true, 3]);
  vi.advanceTimersByTime(1000);
  expect(load.isBusy).toBe(false);
});
