import { expect } from "vitest";
import type { Channel } from "../../stand-in/index.ts";
import { startBot } from "../../support/bot.ts";
import {
  commandsIn,
  errorsOf,
  expectRefusal,
  logOf,
  play,
  postsIn,
  query,
  setLife,
  startDuel,
  trackerShowing,
  trackersIn,
} from "../conversation.ts";
import { test } from "../shared-bot.ts";

const blowsPostedIn = (channel: Channel) => postsIn(channel).filter(({ text }) => text.includes("🎲"));

test("a 429 or a 500 delays a reply or a tracker, and doubles neither", async () => {
  const { discord, bot, channel, gm, ana } = await startBot();
  discord.fail("POST /messages", { applied: true, times: 4 });
  await startDuel(channel, gm, ana);
  const faults = [{ status: 429, retryAfter: 0.2 }, { times: 2 }, { applied: true }];
  for (const [index, fault] of faults.entries()) {
    const struck = [discord.fail("/callback", fault), discord.fail("PATCH /messages/*", fault)];
    const reply = await setLife(channel, gm, 50 + index);
    await discord.until(() => trackerShowing(channel, `❤️ ${50 + index}`));
    expect([reply.messages.length, struck[0].hits]).toEqual([1, fault.times ?? 1]);
  }
  expect(commandsIn(bot, channel)).toHaveLength(7);
  expect(postsIn(channel)).toEqual(trackersIn(channel));
  expect(channel.pins).toHaveLength(1);
  expect(errorsOf(bot)).toEqual([]);
});

test("a dropped gateway is resumed or opened anew, and the fight goes on", async () => {
  const { discord, bot, channel, gm, ana } = await startBot();
  await startDuel(channel, gm, ana);
  for (const code of [4000, 1006]) {
    discord.dropGateway(code);
    await setLife(channel, gm, 42);
  }
  expect(discord.counts).toMatchObject({ logins: 1, resumes: 2 });
  discord.dropGateway(4009);
  await discord.until(() => discord.counts.logins === 2);
  await discord.whenReady();
  await play(channel, [ana, "/attack"]);
  expect(commandsIn(bot, channel)).toHaveLength(7);
});

test("the channel hears of a stored command whose reply cannot be sent", async ({ shared }) => {
  const { discord, bot, channel, gm, ana } = shared;
  await startDuel(channel, gm, ana);
  discord.fail("/callback", { code: 10062 });
  ana.run("/attack").catch(() => {});
  const told = await discord.until(() => blowsPostedIn(channel)[0]);
  expect(told.pinged).toEqual([gm.id]);
  await gm.tap("Pass", { message: told });

  discord.fail("/callback", { times: 4 });
  expect((await ana.run("/attack")).text).toBe("Done.");
  await discord.until(() => blowsPostedIn(channel).length === 2);
  expect(commandsIn(bot, channel)).toHaveLength(7);

  discord.fail("/callback", { code: 40005 });
  const apology = await ana.run("/combat export");
  expectRefusal(apology, `look up ${apology.id} in the log`);
  await discord.until(() => logOf(bot).find(({ interaction, err }) => interaction === apology.id && err));

  const expiry = discord.fail("PATCH /messages/@original", { code: 50027, times: 9 });
  gm.run("/combat odds").catch(() => {});
  await discord.until(() => expiry.hits);
  await play(channel, [gm, "/pass"]);
  expect(expiry.hits).toBe(1);
});

test("a fight in a deleted channel or server is left alone, and one in a locked thread waits", async () => {
  const { discord, bot, channel, gm, ana, admin } = await startBot();
  const [doomed, parent, inn] = [discord.channel("doomed"), discord.channel("parent"), discord.guild("Inn")];
  // Discord does not announce the deletion of a deleted channel's threads.
  const [orphan, locked] = [parent.thread("orphan"), channel.thread("locked")];
  for (const place of [doomed, orphan, locked]) await startDuel(place, gm, ana);
  await startDuel(inn.channel(), inn.member("gm"), inn.member("ana"));
  for (const gone of [doomed, parent, inn]) gone.delete();
  locked.lock();
  await admin.run("/settings reminders after:1s");

  const live = () => query<{ channel: string }>(bot, "select channel from fights where live").map((row) => row.channel);
  await discord.until(() => live().length === 1 && discord.requests.some(({ code }) => code === 160005));
  expect(live()).toEqual([locked.id]);
  locked.reopen();
  await setLife(locked, gm, 42);
  await discord.until(() => trackerShowing(locked, "❤️ 42"));
  expect(errorsOf(bot)).toEqual([]);
});
