import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, copyFileSync, fsyncSync, mkdtempSync, openSync, readFileSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Member, StandIn } from "../tests/stand-in/index.ts";

export const KHUMAAR = fileURLToPath(new URL("../dist/main.js", import.meta.url));
export const BARE = fileURLToPath(new URL("./bare-bot.js", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "khumaar-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export interface Rig {
  readonly discord: StandIn;
  /** From the start of the process until it is logged in and has registered its commands. */
  readonly readyMs: number;
  /** The user of the nth channel. */
  user(index: number): Member;
  residentMegabytes(): number;
  /** The most that has been resident so far. Only Linux tells. */
  peakMegabytes(): number;
}

/** The ids are fixed, so that a database can be filled for them beforehand. */
export const idOf = (kind: "guild" | "channel", index: number) =>
  `${kind === "guild" ? 1 : 2}${String(index).padStart(17, "0")}`;

/** Runs a bot as a process of its own against a fresh stand-in, which holds it to Discord's rate limits. */
export async function withBot<T>(
  script: string,
  database: string | undefined,
  work: (rig: Rig) => Promise<T>,
): Promise<T> {
  const discord = await StandIn.start({ checks: false, rateLimits: true });
  const guild = discord.guild("bench", { id: idOf("guild", 0) });
  const users = Array.from({ length: 32 }, (_, index) => {
    return guild.member(`user${index}`, {
      manager: true,
      channel: guild.channel(`fight${index}`, { id: idOf("channel", index) }),
    });
  });
  const home = mkdtempSync(join(folder, "bot-"));
  const path = join(home, "khumaar.db");
  if (database) copyDurably(database, path);
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url, DATABASE_PATH: path, RATE_LIMITS: "off" };
  const log = openSync(join(home, "log"), "w");

  // For profiling, as in BOT_FLAGS="--cpu-prof --cpu-prof-dir=$PWD".
  const flags = process.env.BOT_FLAGS?.split(" ") ?? [];
  const began = performance.now();
  const bot = spawn(process.execPath, [...flags, script], {
    cwd: home,
    env,
    stdio: ["ignore", log, "inherit"],
  });
  try {
    await discord.until(() => discord.commands.length > 0, 30_000);
    return await work({
      discord,
      readyMs: performance.now() - began,
      peakMegabytes: () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${bot.pid}/status`, "utf8"))?.[1]) / 1024,
      user: (index) => users[index],
      residentMegabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(bot.pid)])) / 1024,
    });
  } finally {
    if (bot.kill("SIGTERM")) await once(bot, "close");
    closeSync(log);
    await discord.close();
    rmSync(home, { recursive: true });
  }
}

/** Otherwise the bot's first commit would pay for writing out the whole copy. */
function copyDurably(from: string, to: string): void {
  copyFileSync(from, to);
  const file = openSync(to, "r+");
  fsyncSync(file);
  closeSync(file);
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: readonly number[]) => quantile(values, 0.5);

/** The median time to append a page and have it on the disk, where the databases are. */
export function fsyncMs(): number {
  const file = openSync(join(folder, "fsync"), "w");
  const times = Array.from({ length: 200 }, () => {
    writeSync(file, Buffer.alloc(4096));
    const began = performance.now();
    fsyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  return median(times);
}
