import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { DECKS } from "../support/heavy-inputs.ts";
import { fileOf, GAMES, TestServer } from "../support/test-server.ts";
import { verifyRecord } from "../support/verify.ts";

const SKIRMISHES = [
  ["quest", "Goblin"],
  ["seals", "Brigand"],
];

/** Release 1.1.0 stored it: a crowded fight in each game's channel, encounters of 90, and 1,010 cards in 40 decks. */
function crowded(channel: string): TestServer {
  const server = TestServer.on(fileURLToPath(new URL("../fixtures/v2/crowds.db", import.meta.url)));
  server.place = { channel };
  return server;
}

function importEncounter(server: TestServer, rules: string, enemies: object[]) {
  const maps = [{ name: "Plain", rows: Array(9).fill(".".repeat(9)) }];
  const pack = { pack: "own", rules, maps, encounters: [{ name: "Horde", map: "Plain", enemies }] };
  return server.upload("admin", "pack import", "own.json", JSON.stringify(pack));
}

test.each(SKIRMISHES)("%s: a fight holds 60, counting those who have yet to arrive", async (game, enemy) => {
  const server = new TestServer();
  await importEncounter(server, game, [{ enemy }, { enemy, count: 49, round: 9 }]);
  await server.play(`
    admin: /combat new rules:${game} encounter:Horde
    ana: /join
    admin: /combat start
    admin: /spawn enemy:${enemy} count:9`);
  expect(await server.refusal(`admin: /spawn enemy:${enemy}`)).toContain("at most 60");
});

test.each(SKIRMISHES)("%s: a new encounter leaves room for a party", async (rules, enemy) => {
  const server = new TestServer();
  const upload = (count: number) => importEncounter(server, rules, [{ enemy }, { enemy, count }]);
  expect(await upload(52)).toMatchObject({ ok: false, text: expect.stringContaining("at most 52") });
  expect((await upload(51)).ok).toBe(true);
  await server.play(`admin: /combat new rules:${rules} encounter:Horde \n admin: /spawn enemy:${enemy} count:8`);
  expect(await server.refusal("ana: /join")).toContain("at most 60");
});

test("a server's packs have no card or deck beyond the limits", async () => {
  const server = new TestServer();
  const upload = (...decks: string[]) => {
    const cards = decks.map((deck) => ({ name: `Ring of ${deck}`, deck, slot: "ring" }));
    return server.upload("admin", "pack import", "own.json", JSON.stringify({ pack: "own", rules: "warband", cards }));
  };
  const refusal = { ok: false, text: expect.stringContaining("cards in 30 decks") };
  expect(await upload(...Array.from({ length: 28 }, (_, index) => `Deck ${index}x`))).toMatchObject(refusal);
  const [{ name, text }] = DECKS.packs;
  expect((await server.upload("admin", "pack import", name, text)).ok).toBe(true);
  expect(await upload("Deck a")).toMatchObject(refusal);
});

test.each(GAMES)("%s: a fight that was stored above the limits plays on to its record", async (game) => {
  const server = crowded(game);
  const before = server.fight.state;
  expect(server.fight.rosterFor(null).length).toBeGreaterThan(75);
  await server.play("ana: /combat status");
  expect(server.tracker.text.length).toBeLessThanOrEqual(4096);
  await server.move();
  expect(server.fight.state).not.toEqual(before);
  await server.play("admin: /combat end");
  expect(verifyRecord(fileOf(await server.play("admin: /combat export"))).commands).toBeGreaterThan(5);
});

test.each(["quest", "seals"])("%s: a stored encounter of 90 opens whole, with room for a party", async (game) => {
  const server = crowded("another");
  await server.play(`admin: /combat new rules:${game} encounter:Horde \n ana: /join \n admin: /combat start`);
  expect(server.fight.rosterFor(null)).toHaveLength(91);
});

test("every stored deck and card comes into a new fight", async () => {
  const server = crowded("another");
  await server.play(`
    admin: /combat new rules:warband gold:99
    ana: /join character:Footman
    admin: /spawn enemy:Grunt
    dice 6 6 1 1
    admin: /combat start`);
  const { rules, state, awaited } = server.fight;
  const draws = rules.options(state, awaited[0].name).flatMap(({ action }) => (action.verb === "draw" ? action : []));
  expect(draws.filter(({ second }) => !second)).toHaveLength(43);
  await server.play(`${server.awaited}: /draw deck:Deck dj second:Deck di`);
  expect(fileOf(await server.play("admin: /pack export name:rings")).match(/slot/g)).toHaveLength(1010);
});
