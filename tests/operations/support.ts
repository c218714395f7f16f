import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { type Channel, StandIn } from "../stand-in/index.ts";
import { BotProcess, khumaar, scratchFolder } from "../support/bot.ts";

/** These tests are not about speed, and must pass on a busy machine. */
export const PATIENCE_MS = 30_000;

/** A stand-in, and a bot for it that has not been started. */
export async function prepare(settings: Record<string, string | undefined> = {}) {
  const discord = await StandIn.start({ deadline: PATIENCE_MS });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  return { discord, bot: new BotProcess(discord, scratchFolder(), settings) };
}

/** Runs `khumaar` as an admin would beside a bot: in its folder, and with its settings. */
export function beside(bot: BotProcess, args: string[], settings: Record<string, string> = {}) {
  return khumaar(args, { cwd: bot.folder, env: { ...bot.env, ...settings } });
}

/** The one line that a failed `khumaar` printed, besides the line of its log that names the database. */
export async function complaintOf(run: ReturnType<typeof khumaar>): Promise<string> {
  const { code, stdout, stderr } = await run;
  expect(stdout.replace(/^\{.*"database":.*\n/, "") + stderr).toMatch(/^.+\n$/);
  expect(code).toBe(1);
  return stderr;
}

/** Starts a fight in which it is the player's turn, and in which their first blow wins. */
export async function startFight(channel: Channel, player = "ana", hero = "Ana") {
  const [gm, member] = [channel.guild.member("gm"), channel.guild.member(player)];
  await gm.run("/combat new map:4x2", { channel });
  await member.run(`/join character:Warrior name:${hero} at:A1`, { channel });
  await gm.run("/spawn enemy:Goblin at:B1 life:1 attack:0 defence:0", { channel });
  expect((await gm.run("/combat start", { channel })).messages[0]?.pinged).toEqual([member.id]);
}

export async function winFight(channel: Channel, player = "ana") {
  const member = channel.guild.member(player);
  expect((await member.run("/attack", { channel })).text).toContain("loses a life and faints");
  expect((await member.run("/loot", { channel })).text).toContain("3 coins");
}

/** The bytes of a database and of the files that SQLite keeps beside it, as text to search. */
export function bytesOf(database: string): string {
  const files = readdirSync(dirname(database)).filter((name) => name.startsWith(basename(database)));
  return files.map((name) => readFileSync(join(dirname(database), name), "latin1")).join("");
}

export function query(database: string, sql: string): unknown[] {
  const client = new Sqlite(database, { readonly: true });
  try {
    return client.prepare(sql).pluck().all();
  } finally {
    client.close();
  }
}

/** A value for `NODE_OPTIONS` that runs some code in the bot's process before the bot. */
export function preload(code: string): string {
  return `--import=data:text/javascript,${encodeURIComponent(code)}`;
}
