import { expect, test } from "vitest";
import { verifyRecord } from "../../src/commands/fight/verify.ts";
import { Club, fileOf, GAMES } from "../support/table.ts";
import { SKIRMISH } from "./scripts.ts";

const exported = async (club: Club) => fileOf(await club.play("ana: /combat export"));

async function played(game: string, moves: number): Promise<Club> {
  const club = await Club.gathered(game);
  await club.play("gm: /gm auto mode:on \n gm: /combat start");
  for (let count = 0; count < moves && club.table.standing.phase === "fight"; count += 1) await club.move();
  return club;
}

test.each(GAMES)("%s: a record holds, with its undos and after reopening", async (game) => {
  const club = await played(game, 30);
  await club.play("gm: /undo \n ana: /roll dice:3d6");
  const { heard: closing } = await club.play("gm: /combat end");
  expect(closing).toContain(verifyRecord(await exported(club)).recordHash);

  const { heard: reopening } = await club.play("gm: /undo");
  const running = await exported(club);
  expect(running).not.toContain(club.table.ledger.seeds[1]?.seed);
  expect(() => verifyRecord(running)).toThrow("still running");
  while (club.table.standing.phase === "fight") await club.move();
  if (!club.table.row.over) await club.play("gm: /combat end");
  const { seedHashes, dice } = verifyRecord(await exported(club));
  expect(new Set(seedHashes).size).toBe(2);
  expect(reopening).toContain(seedHashes[1]);
  expect(dice).toBeGreaterThan(20);
});

test("a record does not hold once a die, the seed, the order or the story is changed", async () => {
  const club = await played("quest", 8);
  await club.play("gm: /combat end");
  const text = await exported(club);
  const record = JSON.parse(text);
  const [first, second, ...rest] = record.entries;
  const forgeries = {
    "where the seed rolls": text.replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`),
    "hash that was promised": text.replace(record.seeds[0].seed, "0".repeat(64)),
    "out of order": JSON.stringify({ ...record, entries: [second, first, ...rest] }),
    "not those": text.replace("Warrior** joins", "Wizard** joins"),
    "hash was made from": JSON.stringify({ ...record, entries: record.entries.slice(0, -1) }),
    "not JSON": text.slice(0, -9),
    "not a record": "[]",
  };
  for (const [reason, forgery] of Object.entries(forgeries)) expect(() => verifyRecord(forgery)).toThrow(reason);
});

test("a record with queued dice does not hold", async () => {
  const text = await exported(await Club.after(`${SKIRMISH} \n gm: /combat end`));
  expect(() => verifyRecord(text)).toThrow("queued");
});
