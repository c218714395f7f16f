import { expect } from "vitest";
import { startBot } from "../../support/bot.ts";
import { errorsOf, isRefusal, logOf, play, query, startDuel } from "../conversation.ts";
import { test } from "../shared-bot.ts";
import { startWatchedBot } from "./watched-bot.ts";

test("a tap is answered while Discord holds back an edit of its message, which does not undo the answer", async ({
  shared,
}) => {
  const { discord, gm, ana } = shared;
  const [lobby] = (await gm.run("/combat new")).messages;
  const hold = discord.fail("PATCH /messages/@original", {
    status: 429,
    retryAfter: 0.2,
    times: Number.POSITIVE_INFINITY,
  });
  // A refused pick has the lobby's menus written again.
  expect(isRefusal(await ana.tap("Goblin Ambush"))).toBe(true);
  await discord.until(() => hold.hits);

  await gm.tap("The Toll Bridge");
  expect(lobby.text).toContain("Toll Bridge");
  const { edits } = lobby;
  hold.clear();
  await discord.until(() => lobby.edits >= edits + 2);
  expect([lobby.text, lobby.labels]).toEqual([
    expect.stringContaining("Toll Bridge"),
    expect.arrayContaining(["Hard"]),
  ]);
});

test("every login is rationed once few are left, and not only the first", async () => {
  const { discord, bot, gm } = await startBot();
  const waits = () => logOf(bot).filter(({ msg }) => String(msg).startsWith("few logins"));
  discord.leaveLogins(3, 300);
  discord.invalidateSessions();
  await discord.until(() => discord.counts.logins === 2);
  await discord.whenReady();
  expect(isRefusal(await gm.run("/combat new"))).toBe(false);

  discord.leaveLogins(2, 7_200_000);
  discord.invalidateSessions();
  await discord.until(() => waits().length === 2);
  await discord.settled(1500);
  expect(waits()).toMatchObject([
    { remaining: 3, waitMs: 100 },
    { remaining: 2, waitMs: 3_600_000 },
  ]);
  expect(discord.counts.logins).toBe(2);
  expect(await bot.stop()).toBe(0);
});

test("a server that removes the bot during an outage is noted, and no longer once it invites it again", async () => {
  const { discord, bot } = await startBot();
  const inn = discord.guild("Inn");
  for (const guild of [discord.guild(), inn]) await guild.member("gm").run("/combat new");
  const departed = () => query<{ guild: string }>(bot, "select guild from departures").map(({ guild }) => guild);

  discord.invalidateSessions();
  inn.delete();
  await discord.until(() => departed().length > 0);
  expect(departed()).toEqual([inn.id]);
  discord.guild("Inn", { id: inn.id });
  await discord.until(() => departed().length === 0);
});

test.each(["reset", "503"] as const)(
  "while connections meet a %s, each try is logged and waits longer",
  async (kind) => {
    const { discord, bot, channel, gm, ana, health } = await startWatchedBot();
    await startDuel(channel, gm, ana);
    const tries = () => logOf(bot).filter(({ msg }) => String(msg).startsWith("not connected"));
    const outage = discord.beginGatewayOutage(kind);
    await discord.until(() => tries().length === 4);
    expect([outage.hits, await health()]).toEqual([3, "not connected to Discord"]);
    outage.end();

    await discord.until(async () => (await health()) === "ok");
    await play(channel, [ana, "/attack"]);
    expect(tries().map(({ waitMs }) => waitMs)).toEqual([0, 1000, 2000, 4000]);
    expect(bot.output).toContain("connected to Discord again");
    expect(bot.output).not.toContain("stack");
    expect(errorsOf(bot)).toEqual([]);
  },
);

test.each([true, false])("a tapped message keeps its map (an update drops files: %s)", async (updatesDropFiles) => {
  const { discord, channel, gm, ana } = await startBot({}, { updatesDropFiles });
  const start = await play(
    channel,
    [gm, "/combat new rules:seals map:8x6"],
    [ana, "/join character:Brawler name:Ana at:B2"],
    [gm, "/spawn enemy:Brigand at:C2 initiative:0 life:99"],
    [gm, "/reactions block:never opportunity:never"],
    [gm, "/combat start"],
  );
  const [screen] = start.messages;
  const [menu] = (await ana.tap("Move…")).messages;
  expect((await ana.tap(/^Attack Brigand/, { message: screen })).messages).toEqual([screen]);
  await discord.until(() => screen.files.length === 1 && menu.files.length === 1);

  await gm.run("/gm skip");
  expect(isRefusal(await ana.tap(/^A2/, { message: menu }))).toBe(true);
  expect(menu.files).toHaveLength(1);
});
