import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, copyFileSync, fsyncSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Member, StandIn } from "../tests/stand-in/index.ts";

export const KHUMAAR = fileURLToPath(new URL("../dist/main.js", import.meta.url));
export const BARE = fileURLToPath(new URL("./bare-bot.js", import.meta.url));

const CHANNELS = 100;
const SERVERS = 10;
/** Discord allows three seconds. A slower answer is to show in the figures, and not to end the run. */
export const DEADLINE_MS = 60_000;

export const folder = mkdtempSync(join(tmpdir(), "khumaar-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export interface Rig {
  readonly discord: StandIn;
  /** One for each channel. */
  readonly users: readonly Member[];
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
  { channels = CHANNELS, settings = {} } = {},
): Promise<T> {
  const discord = await StandIn.start({ checks: false, rateLimits: true, deadline: DEADLINE_MS });
  const users = Array.from({ length: channels }, (_, index) => {
    const guild = discord.guild(`server${index % SERVERS}`, { id: idOf("guild", index % SERVERS) });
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
  const bot = spawn(process.execPath, [...flags, script], {
    cwd: home,
    env: { ...settings, ...env },
    stdio: ["ignore", log, "inherit"],
  });
  try {
    await discord.until(() => discord.commands.length > 0, 30_000);
    return await work({
      discord,
      peakMegabytes: () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${bot.pid}/status`, "utf8"))?.[1]) / 1024,
      users,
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
