import { expect } from "vitest";
import { startBot } from "../support/bot.ts";
import { errorsOf, play, setLife, startDuel, trackerShowing, trackersIn } from "./conversation.ts";
import { test } from "./shared-bot.ts";

test("one pinned tracker follows the fight in merged edits, and is unpinned at the end", async () => {
  const { discord, channel, gm, ana } = await startBot({}, { rateLimits: true });
  await startDuel(channel, gm, ana);
  const tracker = await discord.until(() => trackerShowing(channel, "round 1"));
  await Promise.all(Array.from({ length: 30 }, (_, index) => setLife(channel, gm, 41 + index)));
  await discord.until(() => tracker.text.includes("❤️ 70") && tracker.files.length > 0);
  expect(tracker.edits).toBeLessThan(15);
  expect([trackersIn(channel), channel.pins, tracker.pinged]).toEqual([[tracker], [tracker], []]);
  expect(tracker.files).toMatchObject([{ name: "map.png", alt: "A map of 6 by 4 squares. Ana A1, Goblin B1" }]);
  expect(tracker.files[0].data.subarray(1, 4).toString()).toBe("PNG");

  await gm.run("/combat end");
  await discord.until(() => tracker.text.includes("· over") && !tracker.pinned);
  await gm.run("/undo");
  await discord.until(() => tracker.text.includes("round 1") && tracker.pinned);
});

test("a tracker that is deleted, too old or in an archived thread gives way to a new one", async ({ shared }) => {
  const { discord, bot, channel, gm, ana } = shared;
  const [deleted, aged, archived] = ["deleted", "aged", "archived"].map((name) => channel.thread(name));
  const replaced = [deleted, aged, archived].map(async (place) => {
    await startDuel(place, gm, ana);
    const old = await discord.until(() => place.pins.find(({ text, files }) => text.includes("round 1") && files[0]));
    if (place === deleted) old.delete();
    if (place === aged) discord.fail(`PATCH /messages/${old.id}`, { code: 30046, retryAfter: 3600, times: 99 });
    // A command reopens a thread, so it is archived again just before the edit.
    const archiveOnEdit = ({ method, path }: { method: string; path: string }) => {
      if (method === "PATCH" && path.endsWith(old.id) && trackersIn(place).length === 1) place.archive();
      return false;
    };
    if (place === archived) discord.fail(archiveOnEdit);
    await setLife(place, gm, 42);
    const fresh = await discord.until(() => trackerShowing(place, "❤️ 42"));
    await discord.until(() => fresh.pinned);
    expect(fresh).not.toBe(old);
    expect(place.pins).toEqual([fresh]);
  });
  await Promise.all(replaced);
  expect(errorsOf(bot)).toEqual([]);
});

test("channels where Discord keeps the bot waiting hold up no other's tracker", async () => {
  const { discord, channel, gm, ana } = await startBot();
  for (const name of ["one", "two", "three"]) {
    const slow = discord.channel(name);
    const limit = discord.fail(`POST /channels/${slow.id}/messages`, { status: 429, retryAfter: 3600 });
    await play(slow, [gm, "/combat new"]);
    await discord.until(() => limit.hits);
  }
  await startDuel(channel, gm, ana);
  await discord.until(() => trackerShowing(channel, "round 1")?.files.length);
});

test("a tracker catches up after a crash, and one whose pinning failed is pinned later", async () => {
  const { discord, bot, channel, gm, ana } = await startBot();
  const pinning = discord.fail("PUT /pins/*", { times: 4 });
  await startDuel(channel, gm, ana);
  await discord.until(() => pinning.hits === 4);
  await setLife(channel, gm, 42);
  await discord.until(() => trackerShowing(channel, "❤️ 42")?.pinned);

  const editing = discord.fail("PATCH /messages/*", { status: 429, retryAfter: 3600 });
  await gm.run("/combat end");
  await discord.until(() => editing.hits);
  await bot.stop("SIGKILL");
  await bot.start();
  await discord.until(() => trackerShowing(channel, "· over") && channel.pins.length === 0);
  expect(trackersIn(channel)).toHaveLength(1);
});
