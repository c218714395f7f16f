import { expect, test } from "vitest";
import { beside, PATIENCE_MS, preload, prepare, query, startFight } from "./support.ts";

test("the log is JSON that names guild, fight and interaction, and holds no token and no seed", async () => {
  const { discord, bot } = await prepare({ LOG_LEVEL: "trace" });
  await bot.start();
  await startFight(discord.channel());
  const failure = discord.fail("/callback", { code: 10062 });
  // The stand-in gives up on this one when it closes.
  discord
    .member("ana")
    .run("/pass")
    .catch(() => {});
  await discord.until(() => failure.hits > 0 && bot.output.includes("could not reply"), PATIENCE_MS);
  const { id } = await discord.member("ana").run("/combat status");
  await bot.stop();

  const lines = bot.output.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: "info", guild: discord.guild().id, fight: 1, interaction: id }),
  );
  const seeds = query(bot.databasePath, "select details ->> '$.dice.seeds[0].seed' from fights");
  const interactionTokens = discord.requestsTo("/callback").map(({ path }) => path.split("/").at(-2));
  expect(seeds).toEqual([expect.stringMatching(/^\w{64}$/)]);
  for (const secret of [discord.token, ...seeds, ...interactionTokens]) expect(bot.output).not.toContain(secret);
});

test("a bug outside any command is logged without its secrets, and stops the bot", async () => {
  const { bot } = await prepare();
  const bug = preload(`
    const timer = setInterval(() => {
      if (process.listenerCount("SIGTERM") === 0) return;
      clearInterval(timer);
      const message = "lost " + process.env.DISCORD_TOKEN + " and " + "5e".repeat(32);
      throw Object.assign(new Error(message), { url: "/webhooks/1/" + "hush".repeat(2) });
    }, 10);`);
  const { code, stdout, stderr } = await beside(bot, [], { NODE_OPTIONS: bug });
  expect(stdout).toContain('"message":"lost [token] and [seed]"');
  expect(stdout + stderr).not.toMatch(/hushhush|5e5e|standin/);
  expect(stderr).toContain("Start it again");
  expect(code).toBe(1);
});
