import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { bytesOf } from "../operations/support.ts";
import { startBot } from "../support/bot.ts";
import { errorsOf, expectRefusal, play, query, startDuel } from "./conversation.ts";

test("/privacy says what is stored, and erases its caller only on their own confirmation, even after a restart", async () => {
  const policy = "https://example.org/our_policy";
  const { bot, channel, gm, ana, bo } = await startBot({ PRIVACY_URL: policy, KEEP_DAYS: "90" });
  await startDuel(channel, gm, ana);
  await play(channel, [ana, "/character create name:Anastasia from:Warrior"], [ana, "/join character:Anastasia"]);
  const [page] = (await ana.run("/privacy")).messages;
  expect([page.ephemeral, page.labels]).toEqual([true, ["Erase my data…"]]);
  for (const part of ["saved characters", "after 90 days", ` ${policy}`]) expect(page.text).toContain(part);

  const [question] = (await ana.tap("Erase my data…")).messages;
  const { customId } = question.controls[0];
  expect((await ana.tap("No, keep it")).text).toBe("Nothing was erased.");
  expectRefusal(await bo.press(customId), "from earlier");
  expectRefusal(await ana.press(customId.replace("user", "server")), "Manage Server");
  expect(query(bot, "select id from characters")).toHaveLength(1);

  await ana.run("/privacy");
  await ana.tap("Erase my data…");
  await bot.stop();
  await bot.start();
  expect((await ana.tap("Yes, erase for good")).text).toContain("Your data is erased");
  expect([ana.id, "Anastasia"].filter((trace) => bytesOf(bot.databasePath).includes(trace))).toEqual([]);
  expect((await play(channel, [gm, "/pass"])).text).toContain("Anon");
  expect(errorsOf(bot)).toEqual([]);
});

test("with Manage Server it erases that server, and no other", async () => {
  const { discord, bot, channel, gm, ana, admin } = await startBot();
  const abroad = discord.guild("Abroad").member("admin", { manager: true });
  await startDuel(channel, gm, ana);
  await play(channel, [ana, "/character create name:Vesna from:Warrior"], [admin, "/settings language to:en"]);
  await abroad.run("/combat new");
  await admin.run("/privacy");
  const [question] = (await admin.tap("Erase this server’s data…")).messages;
  expectRefusal(await abroad.press(question.controls[0].customId), "from earlier");
  expectRefusal(await admin.set({ manager: false }).tap("Yes, erase for good"), "Manage Server");

  expect((await admin.set({ manager: true }).tap("Yes, erase for good")).text).toContain("server’s data is erased");
  const guilds = ["fights", "entries", "characters", "settings"].map((table) => `select guild from ${table}`);
  expect(query(bot, guilds.join(" union "))).toEqual([{ guild: abroad.guild.id }]);
  await startDuel(channel, gm, ana);
});

test("the bot notes a server that removes it, also while it is down, and erases it after KEEP_DAYS", async () => {
  const { discord, bot } = await startBot({ KEEP_DAYS: "1" });
  const [first, second] = [discord.guild("First"), discord.guild("Second")];
  for (const guild of [discord.guild(), first, second]) await guild.member("gm").run("/combat new");
  first.delete();
  await discord.until(() => query(bot, "select guild from departures").length === 1);
  await bot.stop();
  second.delete();
  await bot.start();
  await discord.until(() => query(bot, "select guild from departures").length === 2);

  await bot.stop();
  new Sqlite(bot.databasePath).exec("update departures set at = at - 25 * 3600000").close();
  await bot.start();
  await discord.until(() => query(bot, "select guild from departures").length === 0);
  expect(query(bot, "select guild from fights")).toEqual([{ guild: discord.guild().id }]);
});
