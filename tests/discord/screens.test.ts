import { InteractionResponseType } from "discord.js";
import { expect } from "vitest";
import type { Channel } from "../stand-in/index.ts";
import { startBot } from "../support/bot.ts";
import { errorsOf, play, startDuel, trackersIn } from "./conversation.ts";
import { test } from "./shared-bot.ts";

/** The public messages that have controls or a map, but for the tracker. */
function liveIn(channel: Channel) {
  return channel.messages.filter(
    (message) =>
      !message.ephemeral &&
      !trackersIn(channel).includes(message) &&
      message.controls.length + message.files.length > 0,
  );
}

test("only the newest message has controls and a map, also across a restart", async () => {
  const { discord, bot, channel, gm, ana } = await startBot();
  const onlyLive = (text: RegExp) =>
    discord.until(() => {
      const [first, ...others] = liveIn(channel);
      return others.length === 0 && text.test(first?.text ?? "") && first.files.length === 1;
    });
  await startDuel(channel, gm, ana);
  const [blow] = (await ana.tap(/^Attack Goblin/)).messages;
  await gm.tap("Pass");
  await onlyLive(/Goblin\*\* passes/);
  expect(blow.text).toMatch(/Ana.*Goblin.*loses a life/);

  await bot.stop();
  await bot.start();
  await ana.run("/pass");
  await onlyLive(/Ana\*\* passes/);
  expect(errorsOf(bot)).toEqual([]);
});

test("a lobby is one message, which taps rewrite", async ({ shared }) => {
  const { discord, channel, gm, ana } = shared;
  const [lobby] = (await gm.run("/combat new")).messages;
  for (const [member, label] of [
    [gm, "Goblin Ambush"],
    [ana, "Join as Warrior"],
    [ana, "Join as Archer"],
    [ana, "Take my pick back"],
    [gm, "Bot plays the enemies"],
  ] as const) {
    expect((await member.tap(label)).first.type, label).toBe(InteractionResponseType.UpdateMessage);
  }
  await discord.until(() => lobby.files.length === 1);
  expect(channel.messages.filter(({ invokerId }) => invokerId)).toEqual([lobby]);
  expect(lobby.text).toMatch(/Goblin Ambush.*Warrior.*❤️ 4\/4/s);
  expect(lobby.text).not.toContain("Archer");
});

test("a seals turn is rewritten in place, and a private menu is put away once used", async ({ shared }) => {
  const { discord, channel, gm, ana } = shared;
  const start = await play(
    channel,
    [gm, "/combat new rules:seals map:8x6"],
    [ana, "/join character:Brawler name:Ana at:B2"],
    [gm, "/spawn enemy:Brigand at:C2 initiative:0 life:99"],
    [gm, "/reactions block:never opportunity:never"],
    [gm, "/combat start"],
  );
  const screen = start.messages[0];
  const count = channel.messages.filter(({ invokerId }) => invokerId).length;
  expect((await ana.tap(/^Attack Brigand/)).messages).toEqual([screen]);
  const [menu] = (await ana.tap("Move…")).messages;
  await ana.tap(/^A2/, { message: menu });
  await discord.until(() => menu.deleted && /Brigand.*B2 → \*\*A2/s.test(screen.text));
  expect(channel.messages.filter(({ invokerId }) => invokerId)).toHaveLength(count);
});

test("nobody is pinged for their own tap, and whose turn it is stands outside the embed", async ({ shared }) => {
  const { channel, gm, ana } = shared;
  const [start] = (await startDuel(channel, gm, ana)).messages;
  expect([start.pinged, start.content]).toEqual([[ana.id], expect.stringContaining(`<@${ana.id}>`)]);
  await gm.run("/gm auto mode:on");
  const [own] = (await ana.tap("Pass")).messages;
  expect([own.pinged, own.content]).toEqual([[], expect.stringContaining(`<@${ana.id}>`)]);
});

test("a refused pick does not bring back the controls that another pick has just changed", async ({ shared }) => {
  const { discord, gm, ana } = shared;
  const [lobby] = (await gm.run("/combat new")).messages;
  await Promise.all([gm.tap("Goblin Ambush"), ana.tap("The Toll Bridge")]);
  await discord.until(() => lobby.edits >= 2);
  await discord.settled();
  expect(lobby.labels).toContain("Hard");
});

test.for([
  ["a follow-up", "quest", "Warrior", "Goblin"],
  ["a rewriting", "seals", "Brawler", "Brigand"],
])(
  "a screen that comes late as %s leaves the controls to the later command's",
  async ([_, rules, hero, enemy], { shared }) => {
    const { discord, channel, gm, ana } = shared;
    await play(
      channel,
      [gm, `/combat new rules:${rules} map:8x6`],
      [ana, `/join character:${hero} name:Ana at:B2`],
      [gm, `/spawn enemy:${enemy} at:H6${rules === "seals" ? " initiative:0" : ""}`],
      [gm, "/combat start"],
    );
    const [menu] = (await ana.tap("Move…")).messages;
    const hold = discord.fail("POST /callback", { status: 429, retryAfter: 1 });
    const moving = ana.tap(/^A2/, { message: menu });
    await discord.until(() => hold.hits);
    const [later] = (await gm.run("/gm skip")).messages;
    const { labels } = later;

    await moving;
    await discord.until(() => menu.deleted && channel.messages.some(({ text }) => text.includes("**A2")));
    await discord.until(() => liveIn(channel).length === 1);
    await discord.settled();
    expect([liveIn(channel), later.labels]).toEqual([[later], labels]);
    expect(later.text).not.toContain("**A2");
  },
);
