import { expect } from "vitest";
import { startBot } from "../support/bot.ts";
import { errorsOf, setLife, startDuel, trackerShowing, trackersIn } from "./conversation.ts";
import { test } from "./shared-bot.ts";

test("a private thread is told once to mention the bot, and gets its tracker at the next command", async ({
  shared,
}) => {
  const { discord, channel, gm, ana } = shared;
  const thread = channel.privateThread("den");
  const hints = () => thread.messages.filter(({ text }) => text.includes("@mention"));
  await startDuel(thread, gm, ana);
  await discord.until(async () => (await setLife(thread, gm, 41)) && hints().length);
  expect(trackersIn(thread)).toEqual([]);

  thread.mentionBot();
  await setLife(thread, gm, 42);
  await discord.until(() => trackerShowing(thread, "❤️ 42")?.pinned);
  expect(hints()).toHaveLength(1);
});

test("a voice channel's chat has a tracker, and no word or try of a pin", async ({ shared }) => {
  const { discord, gm, ana } = shared;
  const voice = discord.guild().voice().deny("PinMessages");
  await startDuel(voice, gm, ana);
  for (const life of [41, 42]) {
    await setLife(voice, gm, life);
    await discord.until(() => trackerShowing(voice, `❤️ ${life}`));
  }
  expect(discord.requestsTo("/pins/*")).toEqual([]);
  expect(voice.messages.filter(({ text }) => text.includes("pinned"))).toEqual([]);
});

test("where uploads are limited, the tracker falls back to text, and the channel is told why", async ({ shared }) => {
  const { discord, bot, channel, gm, ana } = shared;
  discord.guild().uploadsLimited = true;
  await startDuel(channel, gm, ana);
  await discord.until(() => trackerShowing(channel, "```"));
  await setLife(channel, gm, 42);
  expect((await discord.until(() => trackerShowing(channel, "❤️ 42"))).text).toContain("```");
  expect(channel.messages.filter(({ text }) => text.includes("limited uploads"))).toHaveLength(1);
  expect(errorsOf(bot)).toEqual([]);
});

test("where uploads are limited, a reply has its map and a short file as text", async ({ shared }) => {
  const { discord, channel, gm, ana } = shared;
  await startDuel(channel, gm, ana);
  await discord.until(() => trackerShowing(channel, "round 1")?.files.length);
  discord.guild().uploadsLimited = true;
  expect((await ana.run("/combat status")).text).toContain("```");

  await ana.run("/character create name:Vesna from:Warrior");
  expect((await ana.run("/character export name:Vesna")).text).toMatch(/cannot be attached.*```.*name: Vesna/s);
});

test("an Entry Point command is kept", async () => {
  const { discord, bot } = await startBot();
  await bot.stop();
  discord.switchOnActivities();
  const names = discord.commands.map(({ name }) => name);
  await bot.start();
  expect(discord.commands.map(({ name }) => name)).toEqual(names);
  expect(discord.commands.at(-1)).toMatchObject({ name: "launch", type: 4, handler: 2 });
});
