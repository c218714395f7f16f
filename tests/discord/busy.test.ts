import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { Pictures } from "../../src/discord/pictures.ts";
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
  const load = { isBusy: true, hasTimeToSpare: false };
  const queue = new TrackerQueue(
    new Trackers(server.background, channels, pino({ level: "silent" }), new Pictures(IN_THIS_THREAD)),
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
  Object.assign(load, { isBusy: false, hasTimeToSpare: true });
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

/** Pictures whose drawing ends only when the test says. */
function slowPictures() {
  const finishers: (() => void)[] = [];
  const run = vi.fn(() => new Promise((resolve) => finishers.push(() => resolve(new Uint8Array(1)))));
  const pictures = new Pictures({ run });
  const draw = (columns: number) => pictures.draw("guild", { board: { columns }, tokens: [], traces: [] });
  return { pictures, run, draw, finish: () => finishers.splice(0).map((finish) => finish()) };
}

test("a tracker's picture gives way to a turn's, and its text does not wait long for that", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { pictures, draw } = slowPictures();
  const trackers = { withPicture: vi.fn(), withoutPicture: () => ({}), publish: vi.fn() };
  void draw(1);
  new TrackerQueue(trackers, {}, pictures).markOld({ guild: "guild", channel: "1", id: 1 });
  await vi.advanceTimersByTimeAsync(2000);
  expect(trackers.publish).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect([trackers.publish.mock.calls.length, trackers.withPicture.mock.calls.length]).toEqual([1, 0]);
});

test("a long queue of maps makes the bot busy for a while, and any number that it keeps up with does not", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { pictures, draw, finish } = slowPictures();
  for (let count = 0; count < 100; count += 1) await Promise.all([draw(count), finish()]);
  expect(pictures.isBusy).toBe(false);
  for (let count = 100; count < 120; count += 1) void draw(count);
  expect(pictures.isBusy).toBe(true);
  finish();
  await vi.advanceTimersByTimeAsync(3100);
  expect([pictures.isBusy, pictures.hasTimeToSpare]).toEqual([false, true]);
});

test("the bot stays busy for as long as maps come much faster than it could draw them", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { pictures, draw } = slowPictures();
  for (let count = 0; count < 20; count += 1) void draw(count);
  const isBusyAfterOneEvery = (ms: number) => {
    for (let passed = 0; passed < 5000 && pictures.isBusy; passed += ms) {
      pictures.forgo();
      vi.advanceTimersByTime(ms);
    }
    return pictures.isBusy;
  };
  expect([2, 20].map(isBusyAfterOneEvery)).toEqual([true, false]);
});

test("a turn and its tracker share one drawing", async () => {
  const server = await TestServer.gathered("quest");
  const turn = (await server.play("gm: /combat start")).messages.at(-1);
  const { pictures, run } = slowPictures();
  for (const message of [turn, server.background.tracker(server.fight.row, false)?.message])
    void pictures.draw("guild", message?.picture);
  expect(run).toHaveBeenCalledTimes(1);
});
