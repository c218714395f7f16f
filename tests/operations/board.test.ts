import { join } from "node:path";
import { expect, test } from "vitest";
import { play, startDuel } from "../discord/conversation.ts";
import { BoardProcess } from "../support/board-process.ts";
import { khumaar, startBot } from "../support/bot.ts";
import { SocketPage } from "../web/socket-page.ts";
import { freePort, takePort } from "./ports.ts";
import { bytesOf, complaintOf } from "./support.ts";

async function joinedTable(link: string): Promise<SocketPage> {
  const home = await SocketPage.open(link);
  const table = await home.follow({ kind: "tap", id: home.last("home").home.adventures[0].id, answers: 0 });
  await table.tap(/Warrior/);
  return table;
}

test("without a token it serves the board on loopback, and says how to add Discord", async () => {
  const board = await new BoardProcess().start();
  expect(board.link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[0-9a-f]{32}$/);
  const table = await joinedTable(board.link);
  expect(await table.ask({ kind: "invite" }, "invitation")).toMatchObject({ isLocal: true });
  expect(await board.stop()).toBe(0);
  expect(board.stdout).toContain("DISCORD_TOKEN");
  expect(board.stderr).toBe("");
  expect(bytesOf(join(board.folder, "data/khumaar.db"))).not.toContain(board.link.split("#")[1]);
});

test("games and links outlast a kill, and the links do not outlast a restore", async () => {
  const board = await new BoardProcess({ DATABASE_PATH: "k.db" }).start("board");
  const { address } = await joinedTable(board.link);
  await board.stop("SIGKILL");
  await board.start("board");
  expect((await SocketPage.open(address)).table.pieces).toMatchObject([{ name: "Warrior" }]);

  await board.stop();
  for (const step of ["backup", "restore"]) {
    expect((await khumaar([step, "copy.db"], { cwd: board.folder, env: { DATABASE_PATH: "k.db" } })).code).toBe(0);
  }
  await board.start("board");
  expect((await SocketPage.open(address)).frames).toEqual([{ kind: "denied" }]);
  expect((await SocketPage.open(board.link)).last("home").home.tables).toHaveLength(1);
});

test("a port that is taken, and an address that is none, are named with the way out", async () => {
  const { port, release } = await takePort();
  expect(await complaintOf(khumaar(["board", "--port", String(port)]))).toMatch(/EADDRINUSE.*free port/);
  await release();
  const env = { BOARD_URL: "board.example.org" };
  expect(await complaintOf(khumaar(["board"], { env }))).toMatch(/^BOARD_URL is .*https:/);
});

test("with BOARD_URL, a move on either side shows on the other, and the log has no secret", async () => {
  const port = await freePort();
  const settings = { BOARD_URL: `http://127.0.0.1:${port}/`, BOARD_PORT: String(port), LOG_LEVEL: "trace" };
  const { discord, bot, channel, gm, ana } = await startBot(settings);
  await startDuel(channel, gm, ana);
  const { text, messages } = await ana.tap("Board");
  expect(messages[0]).toMatchObject({ ephemeral: true, files: [{ name: "board.png" }] });
  const page = await SocketPage.open(/http\S+/.exec(text)?.[0] ?? "");

  await page.tap(/Attack/);
  await discord.until(() => channel.messages.some((message) => /Ana.* hits/.test(message.text)));
  await play(channel, [gm, "/pass"]);
  await page.until(() => page.table.isAwaited);
  expect(bot.output).not.toContain(page.address.split("#")[1]);
});
