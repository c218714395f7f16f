import { expect, test } from "vitest";
import { PATIENCE_MS, prepare, query, startFight } from "./support.ts";

test("SIGTERM lets the commands under way finish, and exits 0", async () => {
  const { discord, bot } = await prepare();
  await bot.start();
  await startFight(discord.channel());

  // Both replies are held back until the bot has begun to stop.
  const delay = discord.fail("/callback", { status: 429, retryAfter: 0.1, times: Number.POSITIVE_INFINITY });
  const answered = discord.requestsTo("/callback").length;
  const replies = Promise.all([discord.member("gm").run("/combat status"), discord.member("ana").run("/attack")]);
  const heldBack = () =>
    new Set(
      discord
        .requestsTo("/callback")
        .slice(answered)
        .map(({ path }) => path),
    );
  await discord.until(() => heldBack().size === 2, PATIENCE_MS);
  const exit = bot.stop("SIGTERM");
  await discord.until(() => bot.output.includes("stopping"), PATIENCE_MS);
  delay.clear();

  const [status, blow] = await replies;
  expect(status.text).toContain("Ana");
  expect(blow.text).toContain("loses a life and faints");
  expect(await exit).toBe(0);
  expect(query(bot.databasePath, "select untold from receipts where untold is not null")).toEqual([]);
});

test("SIGTERM does not wait for ever on a reply that cannot be sent, and the next start tells the channel", async () => {
  const { discord, bot } = await prepare();
  await bot.start();
  await startFight(discord.channel());
  const delay = discord.fail("/callback", { status: 429, retryAfter: 600 });
  // The stand-in gives up on this one when it closes.
  discord
    .member("ana")
    .run("/attack")
    .catch(() => {});
  await discord.until(() => delay.hits > 0, PATIENCE_MS);
  expect(await bot.stop("SIGTERM")).toBe(0);

  await bot.start();
  await discord.until(
    () =>
      discord
        .member("ana")
        .sees()
        .some(({ text }) => text.includes("loses a life and faints")),
    PATIENCE_MS,
  );
});
