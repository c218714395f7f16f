import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/storage/database.ts";
import { query } from "../operations/support.ts";
import { khumaar, scratchFolder } from "../support/bot.ts";
import { verifyRecord } from "../support/verify.ts";
import { FixtureServer } from "./fixture-server.ts";

const RELEASE = new URL("../fixtures/v1/", import.meta.url);
const STATES = Object.entries<object>(JSON.parse(readFileSync(new URL("states.json", RELEASE), "utf8")));

function oldDatabase(): string {
  const path = join(scratchFolder(), "khumaar.db");
  copyFileSync(new URL("khumaar.db", RELEASE), path);
  return path;
}

async function expectToUpgrade(path: string): Promise<void> {
  const db = openDatabase(path);
  onTestFinished(() => void db.$client.close());
  const server = new FixtureServer(db);
  for (const [channel, state] of STATES) expect(server.state(channel)).toMatchObject(state);
  expect(verifyRecord(await server.finish("quest")).recordHash).toBe(server.fight("quest").details.head.hash);
  expect(query(path, "pragma integrity_check")).toEqual(["ok"]);
  expect(readdirSync(dirname(path)).filter((name) => name.includes(".bak"))).toEqual(["khumaar.db.v1.bak"]);
  expect(query(`${path}.v1.bak`, "pragma user_version")).toEqual([1]);
}

test.each([0.5, 1])(
  "a kill after %d of a migration leaves the old format, and the next start upgrades it",
  async (share) => {
    const path = oldDatabase();
    const schema = () => query(path, "select sql from sqlite_schema");
    const before = schema();
    const env = { SHARE: String(share), NODE_OPTIONS: `--import ${new URL("die-in-migration.js", import.meta.url)}` };
    expect(await khumaar(["play", "--database", path], { env })).toMatchObject({ code: -1, stderr: "" });
    expect(statSync(`${path}-wal`).size).toBeGreaterThan(0);
    expect(schema()).toEqual(before);
    await expectToUpgrade(path);
  },
);

test("what a kill leaves of the copy before a migration is thrown away", async () => {
  const path = oldDatabase();
  writeFileSync(`${path}.v1.bak.partial`, readFileSync(path).subarray(0, 10_000));
  await expectToUpgrade(path);
});
