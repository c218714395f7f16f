import { expect } from "vitest";
import type { Channel } from "../../stand-in/index.ts";
import { startBot } from "../../support/bot.ts";
import { errorsOf, play, postsIn, setLife, startDuel, trackerShowing } from "../conversation.ts";
import { test } from "../shared-bot.ts";

const warningsIn = (channel: Channel) =>
  channel.messages.flatMap(({ text }) => text.match(/(?<=lacks \*\*)[^*]+/g) ?? []);

const PERMISSIONS = [
  ["ViewChannel", "View Channel"],
  ["SendMessages", "Send Messages"],
  ["SendMessagesInThreads", "Send Messages in Threads"],
  ["EmbedLinks", "Embed Links"],
  ["AttachFiles", "Attach Files"],
  ["PinMessages", "Pin Messages"],
] as const;

test("a missing permission is named once, is never tried, and is used as soon as it is granted", async ({ shared }) => {
  const { discord, bot, gm, ana } = shared;
  const fights = PERMISSIONS.map(async ([permission, name]) => {
    const parent = discord.channel(permission).deny(permission);
    const place = permission === "SendMessagesInThreads" ? parent.thread("aside") : parent;
    await startDuel(place, gm, ana);
    const status = await play(place, [ana, "/attack"], [gm, "/undo"], [ana, "/combat status"]);
    if (permission === "PinMessages") await discord.until(() => trackerShowing(place, "round 1"));
    if (permission === "AttachFiles") {
      const tracker = await discord.until(() => trackerShowing(place, "round 1"));
      for (const { text, files } of [tracker, status.messages[0]])
        expect([text.includes("```"), files]).toEqual([true, []]);
    }

    place.allow(permission);
    await setLife(place, gm, 42);
    await discord.until(() => place.pins.find(({ text, files }) => text.includes("❤️ 42") && files.length === 1));
    expect(warningsIn(place)).toEqual([name]);
  });
  await Promise.all(fights);
  expect(discord.requests.filter(({ status }) => status === 403)).toEqual([]);
  expect(errorsOf(bot)).toEqual([]);
});

test("what Discord refuses in spite of the permissions is said once, and not tried again", async ({ shared }) => {
  const { discord, channel, gm, ana } = shared;
  const closed = channel.thread("private");
  const refusals = [
    [channel, discord.fail("PUT /pins/*", { code: 30003, times: 99 }), "Pin Messages"],
    [closed, discord.fail(`POST /channels/${closed.id}/messages`, { code: 50001, times: 99 }), "View Channel"],
  ] as const;
  for (const [place, refusal, name] of refusals) {
    await startDuel(place, gm, ana);
    await discord.until(async () => (await setLife(place, gm, 42)) && warningsIn(place).length);
    await setLife(place, gm, 43);
    if (place === channel) await discord.until(() => trackerShowing(place, "❤️ 43"));
    expect([warningsIn(place), refusal.hits]).toEqual([[name], 1]);
  }
});

test("the bot's own passes reach a channel that allows no embeds or no files", async () => {
  const { discord, gm, ana, admin } = await startBot();
  const [bare, plain] = [discord.channel("bare").deny("EmbedLinks"), discord.channel("plain").deny("AttachFiles")];
  for (const place of [bare, plain]) await startDuel(place, gm, ana);
  await admin.run("/settings reminders pass:1s");

  const pass = await discord.until(() => postsIn(bare).find(({ content }) => content.includes("Time is up")));
  expect([pass.pinged, pass.labels.includes("Pass")]).toEqual([[gm.id], true]);
  expect((await discord.until(() => trackerShowing(plain, "round 2"))).text).toContain("```");
  await admin.run("/settings reminders pass:off");
  for (const place of [bare, plain]) await setLife(place, gm, 42);
  expect([warningsIn(bare), warningsIn(plain)]).toEqual([["Embed Links"], ["Attach Files"]]);
});
