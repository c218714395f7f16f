import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { BINARY, SHORT_LIVED, scratchFolder } from "./bot.ts";

/** The built `khumaar` with no token, which serves the board on loopback. */
export class BoardProcess {
  stdout = "";
  stderr = "";
  /** The host's link: the first address that its last run printed. */
  link = "";
  private child: ChildProcess | undefined;

  constructor(
    private readonly settings: Record<string, string> = {},
    readonly folder = scratchFolder(),
  ) {
    onTestFinished(async () => void (await this.stop("SIGKILL")));
  }

  /** A second start takes the port of the first. */
  async start(...args: string[]): Promise<this> {
    const env = { BOARD_PORT: URL.parse(this.link)?.port ?? "0", RATE_LIMITS: "off", ...this.settings };
    const child = spawn(process.execPath, [...SHORT_LIVED, BINARY, ...args], { cwd: this.folder, env });
    const from = this.stdout.length;
    this.child = child;
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].on("data", (chunk) => {
        this[stream] += chunk;
      });
    }
    const printed = () => /http\S+(?=\s)/.exec(this.stdout.slice(from))?.[0];
    await vi.waitUntil(() => printed() || child.exitCode !== null, { timeout: 30_000, interval: 10 });
    if (child.exitCode !== null) throw new Error(`The board did not start: ${this.stderr}`);
    this.link = printed() ?? "";
    return this;
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    child.kill(signal);
    return (await once(child, "close"))[0];
  }
}
