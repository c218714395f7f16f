import { once } from "node:events";
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { sha256 } from "../../src/engine/dice/seed.ts";
import { khumaar, scratchFolder, startBot } from "../support/bot.ts";
import { freePort, takePort } from "./ports.ts";
import { beside, preload, prepare, query, startFight } from "./support.ts";

/** Its lines of that kind. It must exit 1 just when it has found a fault. */
async function found(run: ReturnType<typeof khumaar>, kind = "FAULT"): Promise<string[]> {
  const { code, stdout, stderr } = await run;
  expect({ code, stderr }).toEqual({ code: stdout.includes("FAULT") ? 1 : 0, stderr: "" });
  return stdout.split("\n").filter((line) => line.startsWith(kind));
}

const doctor = (env = {}, cwd = scratchFolder()) => khumaar(["doctor"], { cwd, env: { BOARD_PORT: "0", ...env } });
const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

/** SQLite's `-shm` is an index that any reader may rebuild. */
function filesIn(folder: string): string[] {
  const hashOf = (name: string) => (name.endsWith("-shm") ? "" : sha256(readFileSync(join(folder, name), "latin1")));
  return readdirSync(folder).map((name) => `${name} ${hashOf(name)}`);
}

function oldDatabase(): string {
  const path = join(scratchFolder(), "khumaar.db");
  copyFileSync(new URL("../fixtures/v2/khumaar.db", import.meta.url), path);
  return path;
}

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("with nothing set up it finds no fault and makes no file, unless a token is needed", async () => {
  const folder = scratchFolder();
  expect(await found(doctor({}, folder), "note")).toEqual(like(/first start makes one/, /only the board/));
  expect(await found(doctor({ NODE_ENV: "production" }, folder))).toEqual(
    like(/DISCORD_TOKEN is not set.*Reset Token/),
  );
  expect(readdirSync(folder)).toEqual([]);
});

test("beside a running bot, and after its crash, it finds all well, changes nothing and prints no token", async () => {
  const port = await freePort();
  const { discord, bot, channel } = await startBot({ BOARD_URL: `http://127.0.0.1:${port}`, BOARD_PORT: String(port) });
  await startFight(channel);
  const asked = () => discord.requestsTo(/\/applications\//).map(({ method }) => method);
  const from = asked().length;
  const run = beside(bot, ["doctor"]);
  expect(await found(run)).toEqual([]);
  expect(await found(run, "ok")).toEqual(like(/Node/, /sound/, /client_id=/, /registered/, /its socket/));
  expect(await found(run, "note")).toEqual(like(/Public Bot/, /Only this machine/));
  expect((await run).stdout).not.toContain(discord.token);
  expect(asked().slice(from)).toEqual(["GET", "GET"]);
  expect(discord.counts.logins).toBe(1);

  await bot.stop("SIGKILL");
  const before = filesIn(bot.folder);
  expect(before.join()).toContain("-wal");
  expect((await found(beside(bot, ["doctor"]), "ok")).at(-1)).toMatch(/can listen/);
  expect(filesIn(bot.folder)).toEqual(before);
  expect(await found(beside(bot, ["doctor"], { SHARD_COUNT: "2", SHARD_IDS: "1" }))).toEqual(like(/other shards/));
});

test("it tells an address that leads nowhere, one that leads elsewhere, and a proxy that drops sockets", async () => {
  const port = await freePort();
  const { bot } = await startBot({ BOARD_URL: `http://127.0.0.1:${port}`, BOARD_PORT: String(port) });
  const faultsAt = (BOARD_URL: string) => found(beside(bot, ["doctor"], { BOARD_URL }));
  const proxy = await serve(({ url }, response) =>
    request({ host: "127.0.0.1", port, path: url }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502));
    }).end(),
  );
  expect(await faultsAt(`http://127.0.0.1:${await freePort()}`)).toEqual(like(/ECONNREFUSED.*Correct BOARD_URL/));
  expect(await faultsAt(await serve((_, response) => response.end("Welcome!")))).toEqual(like(/something else/));
  expect(await faultsAt(proxy)).toEqual(like(/pass WebSockets on/));
});

test("it tells a wrong token, an outage, and commands that are missing or another release's", async () => {
  const { discord, bot } = await prepare();
  const wrong = beside(bot, ["doctor"], { DISCORD_TOKEN: "a.wrong.token" });
  expect(await found(wrong)).toEqual(like(/rejected DISCORD_TOKEN.*Bot page/));
  expect((await wrong).stdout).not.toContain("a.wrong.token");
  discord.fail("GET /applications/@me");
  expect(await found(beside(bot, ["doctor"]))).toEqual(like(/Cannot ask Discord.*network/));
  const beforeFirstStart = beside(bot, ["doctor"]);
  expect(await found(beforeFirstStart)).toEqual([]);
  expect(await found(beforeFirstStart, "note")).toContainEqual(expect.stringMatching(/not registered yet/));

  discord.switchOnActivities();
  await bot.start();
  discord.commands.find(({ name }) => name === "roll")?.options?.pop();
  expect(await found(beside(bot, ["doctor"]))).toEqual(like(/this release's in \/roll\. Stop any other bot/));
  discord.commands.length = 0;
  expect(await found(beside(bot, ["doctor"]))).toEqual(like(/running, but has registered no commands/));
});

test("a user with no home folder can draw maps, and is told to write a database's path out", async () => {
  const NODE_OPTIONS = preload(`
    import os from "node:os";
    import { syncBuiltinESMExports } from "node:module";
    os.homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };
    syncBuiltinESMExports();`);
  expect(await found(doctor({ NODE_OPTIONS }))).toEqual([]);
  expect(await found(doctor({ NODE_OPTIONS, DATABASE_PATH: "~/khumaar.db" }))).toEqual(like(/Write the path out/));
});

test("it tells the switches of the developer portal that break the bot", async () => {
  const application = { bot_public: false, bot_require_code_grant: true, interactions_endpoint_url: "https://a.test" };
  const { bot } = await startBot({}, { application });
  const run = beside(bot, ["doctor"]);
  expect(await found(run)).toEqual(like(/Code Grant/, /Endpoint URL/));
  expect(await found(run, "note")).toEqual(like(/serves no board/));
});

test("it leaves an earlier release's database as it is", async () => {
  const DATABASE_PATH = oldDatabase();
  const client = new Sqlite(DATABASE_PATH);
  client.pragma("journal_mode = WAL");
  client.close();
  const before = filesIn(join(DATABASE_PATH, ".."));
  expect(await found(doctor({ DATABASE_PATH }), "note")).toEqual(like(/earlier release/, /only the board/));
  expect(filesIn(join(DATABASE_PATH, ".."))).toEqual(before);
});

test("it goes on after a fault: an old Node, a damaged database and a port that is taken", async () => {
  const DATABASE_PATH = oldDatabase();
  const [page] = query(DATABASE_PATH, "select rootpage from sqlite_schema where name = 'entries'") as number[];
  writeFileSync(DATABASE_PATH, readFileSync(DATABASE_PATH).fill(7, (page - 1) * 4096, page * 4096));
  const { port, release } = await takePort();
  onTestFinished(release);
  const NODE_OPTIONS = preload('Object.defineProperty(process.versions, "node", { value: "20.9.0" })');
  expect(await found(doctor({ DATABASE_PATH, NODE_OPTIONS, BOARD_PORT: String(port) }))).toEqual(
    like(/Node 20\.9\.0\. Install Node 20\.19/, /khumaar restore/, /EADDRINUSE.*free port/),
  );
});

// Root may write anything.
test.skipIf(process.getuid?.() === 0)("it tells a database that this user cannot write", async () => {
  const DATABASE_PATH = oldDatabase();
  chmodSync(DATABASE_PATH, 0o400);
  expect(await found(doctor({ DATABASE_PATH }))).toEqual(like(/EACCES.*this user can write/));
});

test.each(["http://127.0.0.1:8765/#hunter2", "http://me:hunter2@127.0.0.1"])(
  "a wrong setting is named without the secret in %s",
  async (BOARD_URL) => {
    const run = doctor({ BOARD_URL });
    expect(await found(run)).toEqual(like(/BOARD_URL is .*127\.0\.0\.1.*Set it to/));
    expect((await run).stdout).not.toContain("hunter2");
  },
);
