import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { Fault } from "../../src/engine/fault.ts";
import { type Channel, type Member, StandIn } from "../../tests/stand-in/index.ts";

const BOT = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
/** Long enough for the tracker and a late picture to arrive. */
const QUIET_MS = 2500;

/** One channel of a stand-in for Discord, with the built bot in it. */
export interface Table {
  readonly discord: StandIn;
  readonly channel: Channel;
  /** As in the terminal, everyone has Manage Server. */
  member(name: string): Member;
  fightsOver(): number;
  /** Resolves once the bot has nothing left to edit or tidy. */
  settled(): Promise<void>;
}

export async function withTable<T>(work: (table: Table) => Promise<T>): Promise<T> {
  const discord = await StandIn.start({ deadline: 20_000 });
  const folder = mkdtempSync(join(tmpdir(), "khumaar-phone-"));
  const database = join(folder, "khumaar.db");
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.url,
    DATABASE_PATH: database,
    RATE_LIMITS: "off",
  };
  const channel = discord.channel();
  const bot = spawn(process.execPath, [BOT], { cwd: folder, env, stdio: ["ignore", "ignore", "inherit"] });
  try {
    await discord.until(() => discord.commands.length > 0 || bot.exitCode !== null);
    if (bot.exitCode !== null) throw new Fault("The bot did not start.");
    return await work({
      discord,
      channel,
      member: (name) => discord.member(name, { manager: true }),
      fightsOver: () => fightsOverIn(database),
      settled: () => discord.settled(QUIET_MS),
    });
  } finally {
    if (bot.kill("SIGTERM")) await once(bot, "close");
    await discord.close();
    rmSync(folder, { recursive: true });
    for (const violation of discord.violations) console.error(`The bot broke a rule of Discord's: ${violation}`);
  }
}

function fightsOverIn(database: string): number {
  const db = new Sqlite(database, { readonly: true });
  try {
    return Number(db.prepare("select count(*) from fights where over").pluck().get());
  } finally {
    db.close();
  }
}
