import { closeSync, openSync, readdirSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { isRefusal, logOf, setLife, startDuel } from "../discord/conversation.ts";
import { khumaar, scratchFolder, startBot } from "../support/bot.ts";
import { sized } from "../support/length.ts";
import { TestServer } from "../support/test-server.ts";
import { beside, complaintOf, preload, query } from "./support.ts";

test.runIf(sized(false, true))(
  "a record over Discord's limit is exported compressed, and verifies",
  async () => {
    const server = await TestServer.after("gm: /combat new map:26x26 \n gm: /gm terrain at:A1-Z24");
    for (let count = 0; count < 4200; count += 1)
      await server.run("gm", "gm terrain", { at: "Z26", kind: count % 2 ? "floor" : "wall" });
    await server.play("gm: /combat end");
    const file = (await (await server.play("gm: /combat export")).later?.())?.file;
    expect(file?.name).toBe("fight-1.json.gz");
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "record.gz"), file?.bytes ?? "");
    expect((await khumaar(["verify", "record.gz"], { cwd })).stdout).toContain(server.fight.details.head.hash);
  },
  180_000,
);

test("verify names a compressed file that is cut short, or unpacks to too much", async () => {
  const cwd = scratchFolder();
  const record = gzipSync(readFileSync(new URL("../fixtures/v1/record.json", import.meta.url)));
  writeFileSync(join(cwd, "short.gz"), record.subarray(0, 500));
  writeFileSync(join(cwd, "huge.gz"), Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))));
  expect(await complaintOf(khumaar(["verify", "short.gz"], { cwd }))).toContain("cut short");
  expect(await complaintOf(khumaar(["verify", "huge.gz"], { cwd }))).toContain("over 256 MB");
});

test("/combat end frees a channel whose fight lies on a damaged page, and its neighbours lose no command", async () => {
  const { discord, bot, channel, gm, ana } = await startBot();
  const other = discord.channel("other");
  for (const place of [channel, other]) await startDuel(place, gm, ana);
  for (let life = 1; life < 30; life += 1) await setLife(other, gm, life);
  await bot.stop();
  const [page] = query(bot.databasePath, "select pageno from dbstat where name = 'entries' and pagetype = 'leaf'");
  const file = openSync(bot.databasePath, "r+");
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (Number(page) - 1) * 4096);
  closeSync(file);

  await bot.start();
  const [broken] = await Promise.all([ana.run("/attack"), setLife(other, gm, 41), setLife(other, gm, 42)]);
  expect(isRefusal(broken)).toBe(true);
  expect((await gm.run("/combat end")).text).toContain("could not be read");
  expect(isRefusal(await gm.run("/adventure expedition"))).toBe(false);
  await gm.run("/adventure end");
  await startDuel(channel, gm, ana);
});

test("a killed split leaves no part under its name, and can be run again", async () => {
  const { bot, gm } = await startBot();
  await gm.run("/combat new");
  await bot.stop();
  const NODE_OPTIONS = preload(`
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      renameSync(from, to);
      if (to.includes("1-of-2")) process.kill(process.pid, "SIGKILL");
    };
    syncBuiltinESMExports();`);
  const parts = () => readdirSync(bot.folder).filter((name) => name.includes("-of-"));
  expect((await beside(bot, ["split", "2"], { NODE_OPTIONS })).code).toBe(-1);
  expect(parts()).toEqual(["khumaar-0-of-2.db.draft", "khumaar-1-of-2.db.draft"]);
  expect((await beside(bot, ["split", "2"])).code).toBe(0);
  expect(parts()).toEqual(["khumaar-0-of-2.db", "khumaar-1-of-2.db"]);
});

test("the log names the database, and says when it is new", async () => {
  const { bot } = await startBot();
  await bot.stop();
  await bot.start();
  const lines = logOf(bot).filter(({ database }) => database === bot.databasePath);
  expect(lines.map(({ msg }) => msg)).toEqual(["made a new database", "opened the database"]);
});
