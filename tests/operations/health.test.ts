import { expect, test } from "vitest";
import { freePort } from "./ports.ts";
import { PATIENCE_MS, preload, prepare, startFight } from "./support.ts";

const ANNOUNCE_PORTS = preload(`
  import { Server } from "node:net";
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...args) {
    console.log("opens a port");
    return listen.apply(this, args);
  };`);

test("/healthz follows the connection, and /metrics counts the commands", async () => {
  const port = await freePort();
  const { discord, bot } = await prepare({ HEALTH_PORT: String(port), NODE_OPTIONS: ANNOUNCE_PORTS });
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  const metrics = async () => (await get("/metrics")).text();

  const delay = discord.fail("GET /gateway/bot", { status: 429, retryAfter: 0.1, times: Number.POSITIVE_INFINITY });
  const started = bot.start();
  await discord.until(() => delay.hits > 0, PATIENCE_MS);
  expect((await get("/healthz")).status).toBe(503);
  expect(await metrics()).toContain("khumaar_connected 0");
  delay.clear();
  await started;
  expect((await get("/healthz")).status).toBe(200);
  expect((await get("/elsewhere")).status).toBe(404);
  expect(bot.output).toContain("opens a port");

  await discord.member("gm").run("/combat new");
  await discord.member("gm").run("/combat new");
  await discord.until(async () => (await metrics()).includes("khumaar_command_seconds_count 2"), PATIENCE_MS);
  expect((await metrics()).split("\n")).toEqual(
    expect.arrayContaining([
      'khumaar_commands_total{command="combat new",outcome="accepted"} 1',
      'khumaar_commands_total{command="combat new",outcome="refused"} 1',
      "khumaar_errors_total 0",
      "khumaar_connected 1",
    ]),
  );

  const reconnection = discord.counts.resumes;
  discord.dropGateway();
  await discord.until(async () => discord.counts.resumes > reconnection && (await get("/healthz")).ok, PATIENCE_MS);
});

test("no port is opened without HEALTH_PORT", async () => {
  const { discord, bot } = await prepare({ NODE_OPTIONS: ANNOUNCE_PORTS });
  await bot.start();
  await startFight(discord.channel());
  expect(bot.output).not.toContain("opens a port");
});

test("/healthz fails for as long as Discord refuses the commands", async () => {
  const port = await freePort();
  const { discord, bot } = await prepare({ HEALTH_PORT: String(port) });
  const health = () => fetch(`http://127.0.0.1:${port}/healthz`);
  const refusal = discord.fail("PUT /commands", { code: 30034, times: Number.POSITIVE_INFINITY });
  const started = bot.start();
  await discord.until(() => refusal.hits > 0, PATIENCE_MS);
  const answer = await health();
  expect([answer.status, await answer.text()]).toEqual([503, "no commands are registered\n"]);
  refusal.clear();
  await started;
  expect((await health()).status).toBe(200);
});
