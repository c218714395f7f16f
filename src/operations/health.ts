import { once } from "node:events";
import { createServer } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Bot } from "../discord/bot.ts";
import type { Answered } from "../discord/interactions.ts";
import { Fault } from "../engine/fault.ts";

export interface Metrics {
  answered(answered: Answered): void;
  failed(): void;
}

type Vitals = Pick<Bot, "isConnected" | "ailment">;

/** Serves `/healthz` and `/metrics`. */
export async function serveHealth(port: number, bot: Vitals): Promise<Metrics> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const commands = new Counter({
    name: "khumaar_commands_total",
    help: "Commands and taps answered.",
    labelNames: ["command", "outcome"],
    registers,
  });
  const errors = new Counter({
    name: "khumaar_errors_total",
    help: "Commands that met a bug or a database fault.",
    registers,
  });
  const seconds = new Histogram({
    name: "khumaar_command_seconds",
    help: "Time from a command's arrival to its last reply.",
    registers,
  });
  const connected = new Gauge({ name: "khumaar_connected", help: "1 while every shard is connected.", registers });

  const server = createServer(async ({ url = "" }, response) => {
    const path = url.replace(/\?.*/, "");
    const { ailment } = bot;
    connected.set(Number(bot.isConnected));
    if (path === "/healthz") response.writeHead(ailment ? 503 : 200).end(`${ailment ?? "ok"}\n`);
    else if (path === "/metrics")
      response.writeHead(200, { "content-type": registry.contentType }).end(await registry.metrics());
    else response.writeHead(404).end("try /healthz or /metrics\n");
  });
  await once(server.listen(port), "listening").catch((error) => {
    throw new Fault(`Cannot listen on HEALTH_PORT ${port} (${error.code}). Set it to a free port.`);
  });
  return {
    answered(answered) {
      commands.inc({ command: answered.command, outcome: answered.ok ? "accepted" : "refused" });
      seconds.observe(answered.seconds);
    },
    failed: () => errors.inc(),
  };
}
