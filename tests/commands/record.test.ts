import { expect, test } from "vitest";
import { fileOf, GAMES, TestServer } from "../support/test-server.ts";
import { verifyRecord } from "../support/verify.ts";
import { SKIRMISH } from "./scripts.ts";

const exported = async (server: TestServer) => fileOf(await server.play("ana: /combat export"));

async function played(game: string, moves: number): Promise<TestServer> {
  const server = await TestServer.gathered(game);
  await server.play("gm: /gm auto mode:on \n gm: /combat start");
  for (let count = 0; count < moves && server.fight.standing.phase === "fight"; count += 1) await server.move();
  return server;
}

test.each(GAMES)("%s: a record holds, with its undos and after reopening", async (game) => {
  const server = await played(game, 30);
  await server.play("gm: /undo \n ana: /roll dice:3d6");
  const [{ seed }] = server.fight.details.dice.seeds;
  expect((await server.play("ana: /combat export")).text).not.toContain(seed);
  const { text: proof } = await server.play("gm: /combat end \n ana: /combat export");
  const verdict = verifyRecord(await exported(server));
  expect(proof.match(/[0-9a-f]{64}/g)).toEqual([...verdict.seedHashes, seed, verdict.recordHash]);

  // Among rivals, every team must agree to reopen a fight whose record is out.
  const asking = await server.play("gm: /undo");
  const agreeing = server.fight.details.consent.requests[0]?.awaiting.map((user) => `${user}: /consent choice:yes`);
  const { heard: reopening } = agreeing ? await server.play(agreeing.join("\n")) : asking;
  const running = await exported(server);
  expect(running).not.toContain(server.fight.details.dice.seeds[1]?.seed);
  expect(() => verifyRecord(running)).toThrow("still running");
  while (server.fight.standing.phase === "fight") await server.move();
  if (!server.fight.row.over) await server.play("gm: /combat end");
  const { seedHashes, dice } = verifyRecord(await exported(server));
  expect(new Set(seedHashes).size).toBe(2);
  expect(reopening).toContain(seedHashes[1]);
  expect(dice).toBeGreaterThan(20);
});

test("a record does not hold once a die, the seed, the order or the story is changed", async () => {
  const server = await played("quest", 8);
  await server.play("gm: /combat end");
  const text = await exported(server);
  const record = JSON.parse(text);
  const [first, second, ...rest] = record.entries;
  const forgeries = {
    "where the seed rolls": text.replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`),
    "hash that was promised": text.replace(record.seeds[0].seed, "0".repeat(64)),
    "out of order": JSON.stringify({ ...record, entries: [second, first, ...rest] }),
    "not those": text.replace('{"name":"Warrior","place"', '{"name":"Wizard","place"'),
    "not what its phrases say": text.replace("Warrior joins", "Wizard joins"),
    "hash was made from": JSON.stringify({ ...record, entries: record.entries.slice(0, -1) }),
    "not JSON": text.slice(0, -9),
    "not a record": "[]",
  };
  for (const [reason, forgery] of Object.entries(forgeries)) expect(() => verifyRecord(forgery)).toThrow(reason);
});

test("a record with queued dice does not hold", async () => {
  const text = await exported(await TestServer.after(`${SKIRMISH} \n gm: /combat end`));
  expect(() => verifyRecord(text)).toThrow("queued");
});

test("the stories of another release's record are not held to today's wording, and the verdict says so", async () => {
  const server = await TestServer.after("gm: /combat new \n ana: /join \n gm: /combat end");
  const text = (await exported(server))
    .replace("Warrior joins", "Here comes Warrior")
    .replace(/"release": "[^"]+"/, '"release": "0.9"');
  expect(verifyRecord(text).wordedBy).toBe("0.9");
});
