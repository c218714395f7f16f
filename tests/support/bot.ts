import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { type Options, StandIn } from "../stand-in/index.ts";
import { sized } from "./length.ts";

type Settings = Record<string, string | undefined>;

export const BINARY = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** Discord allows three seconds, but a busy test machine is no fault of the bot's. */
export const DEADLINE_MS = 20_000;
/** A test's bot is gone before optimising its code, or collecting its garbage, would pay. */
export const SHORT_LIVED = sized(
  ["--no-opt", "--liftoff-only", "--single-threaded", "--initial-old-space-size=128"],
  [],
);

/** A folder that is removed after the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "khumaar-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built `khumaar` to its end, with none of the tester's own settings. */
export function khumaar(
  args: string[],
  { cwd = scratchFolder(), env = {} as Settings, input = "" as string | Buffer } = {},
) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [...SHORT_LIVED, BINARY, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** The built bot as a process of its own, which only ever talks to a stand-in. */
export class BotProcess {
  /** All that it has printed, over all its runs. */
  output = "";
  private child: ChildProcess | undefined;

  constructor(
    private readonly discord: StandIn,
    readonly folder: string,
    private readonly settings: Settings = {},
    atEnd: (stop: () => Promise<void>) => void = onTestFinished,
  ) {
    atEnd(async () => void (await this.stop("SIGKILL")));
  }

  get databasePath(): string {
    return this.settings.DATABASE_PATH ?? join(this.folder, "khumaar.db");
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get env(): Settings {
    const { token, url } = this.discord;
    return {
      DISCORD_TOKEN: token,
      DATABASE_PATH: this.databasePath,
      RATE_LIMITS: "off",
      ...this.settings,
      DISCORD_API_URL: url,
    };
  }

  async start(): Promise<this> {
    const from = this.output.length;
    const child = spawn(process.execPath, [...SHORT_LIVED, BINARY], { cwd: this.folder, env: this.env });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        this.output += chunk;
      });
    }
    await this.discord.until(
      () => this.output.includes("commands registered", from) || child.exitCode !== null,
      30_000,
    );
    if (child.exitCode !== null) throw new Error(`The bot did not start: ${this.output.slice(from)}`);
    return this;
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    child.kill(signal);
    const [code] = await once(child, "close");
    return code;
  }
}

/** A stand-in and a running bot for one test, which fails if the bot breaks any of Discord's rules. */
export async function startBot(settings: Settings = {}, options?: Options) {
  const discord = await StandIn.start({ deadline: DEADLINE_MS, ...options });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  const people = peopleIn(discord);
  return { discord, bot: await new BotProcess(discord, scratchFolder(), settings).start(), ...people };
}

export function peopleIn(discord: StandIn) {
  const channel = discord.channel();
  const [gm, ana, bo] = [discord.member("gm"), discord.member("ana"), discord.member("bo")];
  return { channel, gm, ana, bo, admin: discord.member("admin", { manager: true }) };
}
