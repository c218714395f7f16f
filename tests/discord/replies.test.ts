import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InteractionResponseType } from "discord.js";
import { expect } from "vitest";
import { khumaar } from "../support/bot.ts";
import { commandsIn, errorsOf, expectRefusal, play, startDuel, trackerShowing } from "./conversation.ts";
import { test } from "./shared-bot.ts";

test("a secret goes to its owner first, and the channel then hears the rest", async ({ shared }) => {
  const { discord, channel, gm, ana, bo } = shared;
  const start = await play(
    channel,
    [gm, "/combat new rules:warband gold:50"],
    [ana, "/join character:Crown Guard"],
    [bo, "/join character:Red Tusk Horde"],
    [gm, "/combat start"],
  );
  const drawer = start.messages[0].pinged.includes(ana.id) ? ana : bo;
  const [deck] = await drawer.complete("/draw deck:");
  const drawn = await drawer.run(`/draw deck:${deck.value}`);
  await discord.until(() => drawn.messages.length === 2);
  const [own, told] = drawn.messages;
  expect([own.ephemeral, told.ephemeral]).toEqual([true, false]);
  const hand = await drawer.run("/sheet");
  const messages = [...own.text.matchAll(/\*\*(.+?)\*\*/g)]
    .map(([, name]) => name)
    .filter((name) => !told.text.includes(name));
  expect(messages.filter((message) => hand.text.includes(message))).not.toEqual([]);

  const cave = discord.channel("cave");
  await startDuel(cave, gm, ana);
  const hidden = await play(cave, [gm, "/spawn enemy:Ogre name:Lurker at:F4 hidden:true"]);
  expect(hidden.messages.map(({ ephemeral }) => ephemeral)).toEqual([true]);
  await play(cave, [gm, "/gm set who:Goblin life:42"], [ana, "/combat status"], [ana, "/combat log"]);
  await discord.until(() => trackerShowing(cave, "42")?.files.length);
  expect(JSON.stringify([ana.sees(cave), await ana.complete("/sheet who:", { channel: cave })])).not.toContain(
    "Lurker",
  );
});

test("a character is edited in a form, and a closed fight's export verifies", async ({ shared }) => {
  const { bot, channel, gm, ana, bo } = shared;
  await ana.run("/character create name:Mira from:Warrior");
  const opened = await ana.run("/character edit name:Mira");
  expect(opened.first.type).toBe(InteractionResponseType.Modal);
  expectRefusal(await bo.submit(opened), "not there any more");
  expectRefusal(await ana.submit(opened, { text: "life: plenty" }), /life/);
  const saved = await ana.submit(opened, { text: "life: 17\nattack: 2\ndefence: 2\nmove: 3" });
  expect(saved.text).toMatch(/Saved.*17/s);

  await startDuel(channel, gm, ana);
  await play(channel, [ana, "/attack"], [gm, "/combat end"]);
  const [record] = (await bo.run("/combat export")).messages[0].files;
  writeFileSync(join(bot.folder, record.name), record.data);
  expect(await khumaar(["verify", record.name], { cwd: bot.folder })).toMatchObject({ code: 0 });
});

test("the odds come privately, and other channels are answered meanwhile", async ({ shared }) => {
  const { discord, bot, channel, gm, ana, bo } = shared;
  await play(channel, [gm, "/combat new encounter:The Dragon's Hoard"], [ana, "/join character:Knight"]);
  const before = commandsIn(bot, channel);
  const asked = [1, 2].map(() => gm.run("/combat odds"));
  const spinners = () => gm.sees(channel).filter(({ loading }) => loading);
  await discord.until(() => spinners().length === 2);
  await play(discord.channel("other"), [bo, "/combat new"]);
  expect(spinners()).not.toEqual([]);

  for (const odds of await Promise.all(asked)) {
    expect(odds.first.ephemeral).toBe(true);
    expect(odds.text).toContain("The odds");
  }
  expect(commandsIn(bot, channel)).toEqual(before);
});

test("each channel, thread, forum post and server has a fight of its own", async ({ shared }) => {
  const { discord, bot, channel } = shared;
  const forum = channel.guild.forum();
  const places = [
    channel,
    channel.thread("aside"),
    forum.thread("one"),
    forum.thread("two"),
    discord.guild("Inn").channel(),
  ];
  await Promise.all(
    places.map(async (place, index) => {
      const [gm, ana] = [place.guild.member("gm"), place.guild.member("ana")];
      await startDuel(place, gm, ana);
      await play(place, [gm, `/gm set who:Goblin life:${50 + index}`]);
      await discord.until(() => trackerShowing(place, `❤️ ${50 + index}`)?.pinned);
    }),
  );
  for (const place of places) expect([commandsIn(bot, place).length, place.pins.length]).toEqual([5, 1]);
  expect(errorsOf(bot)).toEqual([]);
});

test("a name stays text, and pings nobody", async ({ shared }) => {
  const { discord, channel, gm, ana, bo } = shared;
  const role = channel.guild.role("mods");
  bo.set({ roles: ["mods"] });
  const names = [
    "@everyone",
    "@here",
    `<@${bo.id}>`,
    `<@&${role.id}>`,
    "[x](https://a.example)",
    "**b** ||s|| `c`",
    "# big",
  ];
  await play(channel, [gm, "/combat new"], [gm, "/spawn enemy:Goblin name:@everyone else"]);
  for (const name of names) await play(channel, [ana, `/join character:Warrior name:${name}`]);
  await play(channel, [gm, "/combat start"], [ana, "/pass"], [ana, "/combat status"], [gm, "/undo"]);
  await discord.until(() => trackerShowing(channel, "round 1"));

  const arena = discord.channel("arena");
  ana.set({ displayName: "@everyone" });
  await play(arena, [gm, "/combat new rules:warband"], [ana, "/join character:Crown Guard"]);
  await discord.until(() => trackerShowing(arena, "everyone"));

  for (const { pinged, text } of [...channel.messages, ...arena.messages]) {
    expect(pinged.filter((id) => id !== ana.id && id !== gm.id)).toEqual([]);
    expect(text).not.toMatch(
      new RegExp(`(?<!\\\\)@(everyone|here)|<@&?(${bo.id}|${role.id})>|https://|\\|\\||^# `, "m"),
    );
  }
});
