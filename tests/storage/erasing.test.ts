import { expect, test } from "vitest";
import { Housekeeper } from "../../src/app/housekeeper.ts";
import { carryOut } from "../../src/fights/erasing.ts";
import { sized } from "../support/length.ts";
import { fileOf, GAMES, TestServer } from "../support/test-server.ts";
import { verifyRecord } from "../support/verify.ts";
import { allRows } from "./rows.ts";

const ID = "123456789012345678";
const CHARACTERS: Record<string, string> = { quest: "Warrior", seals: "Summoner", warband: "Footman" };

const erase = ({ store }: TestServer, id = ID) => carryOut(store, { kind: "user", id });

async function moves(server: TestServer, most: number): Promise<void> {
  for (let count = 0; count < most && server.fight.standing.phase === "fight"; count += 1) await server.move();
}

async function undo(server: TestServer): Promise<void> {
  const { messages } = await server.run(server.fight.row.gm, "undo");
  const asked = messages[0].text.includes("🤝") ? (messages[0].ping?.users ?? []) : [];
  for (const user of asked) await server.play(`${user}: /consent choice:yes`);
}

/** A running fight that Bo and the GM share with the user `ID`, whose display name and saved hero have these names. */
async function shared(game: string, name: string, displayName = name): Promise<TestServer> {
  const server = new TestServer();
  await server.run("gm", "combat new", { rules: game });
  server.place = { user: { id: ID, name: displayName } };
  expect((await server.run(ID, "character create", { name, from: CHARACTERS[game], rules: game })).ok).toBe(true);
  expect((await server.run(ID, "join", { character: name })).ok).toBe(true);
  await server.run(ID, "join", { character: CHARACTERS[game], name });
  server.place = {};
  await server.run("bo", "join", { character: CHARACTERS[game] });
  if (game !== "warband") await server.run("gm", "spawn", { enemy: game === "quest" ? "Goblin" : "Brigand", count: 3 });
  await server.play("gm: /combat start");
  await moves(server, 12);
  await undo(server);
  return server;
}

function numbersOf({ fight: { rules, state } }: TestServer): object[] {
  return rules.report(state).combatants.map(({ name, ...numbers }) => numbers);
}

test.each(GAMES)("%s: nothing of an erased user is left, and the others undo, play on and reopen", async (game) => {
  const server = await shared(game, "Zuz_ka", "Xenia*");
  await server.play("gm: /gm set who:zuz_KA life:3");
  await undo(server);
  const [before, traces] = [numbersOf(server), new RegExp(`${ID}|zuz|xenia`, "i")];
  expect(allRows(server.db.$client)).toMatch(traces);
  expect(await erase(server)).toEqual({ fights: 1, characters: 1 });
  expect(allRows(server.db.$client)).not.toMatch(traces);
  expect(numbersOf(server)).toEqual(before);

  while (server.fight.standing.phase === "fight") await undo(server);
  await server.play("gm: /combat start \n gm: /gm auto mode:on");
  await moves(server, 2000);
  if (!server.fight.row.over) await server.play("gm: /combat end");
  const exported = await server.play("bo: /combat export");
  expect([exported.text, fileOf(exported)]).toEqual(Array(2).fill(expect.stringContaining("no longer verifies")));
  expect(() => verifyRecord(fileOf(exported))).toThrow("had their data erased");
  await new Housekeeper(server.dispatcher.services).tidy();
  await undo(server);
  expect(server.fight.row.over).toBe(false);
  expect(allRows(server.db.$client)).not.toMatch(traces);
});

const AWKWARD = ["Goblin", "a", "3", "heroes", "Sword", "Footman", "Anon", "fight", "(.*", "Fists"];

test.each(GAMES)(
  "%s: a name that is also a word of the game's changes nothing else",
  async (game) => {
    for (const name of AWKWARD.slice(0, sized(3, AWKWARD.length))) {
      const [server, twin] = [await shared(game, name), await shared(game, name)];
      await erase(server);
      for (const each of [server, twin]) {
        for (let count = 0; count < 3; count += 1) await undo(each);
        await moves(each, 10);
      }
      expect([numbersOf(server), server.fight.standing.phase], name).toEqual([
        numbersOf(twin),
        twin.fight.standing.phase,
      ]);
    }
  },
  120_000,
);

test("a story keeps the words and the enemies that are spelt like an erased name", async () => {
  const server = await shared("quest", "Goblin");
  await erase(server);
  const record = fileOf(await server.play("bo: /combat export"));
  expect(record).toContain("Anon joins");
  expect(record).toContain("/spawn enemy:Goblin");
  expect(record).toContain("Goblin 3 ");
});

test("an erased GM's fight goes to another player, and one that they had to themselves goes whole", async () => {
  const server = await TestServer.after(
    `${ID}: /combat new \n bo: /join \n ${ID}: /spawn enemy:Zuzzle life:3 attack:1 defence:1 move:1 \n ${ID}: /combat end`,
  );
  server.place = { channel: "alone" };
  await server.play(`${ID}: /combat new`);
  await erase(server);
  expect(await server.refusal("bo: /combat status")).toContain("no fight");
  expect(allRows(server.db.$client)).not.toMatch(new RegExp(`${ID}|Zuzzle`));
  server.place = {};
  await server.play("bo: /undo \n bo: /combat start");
});

test("an erasure finds a user who only came along with a party, was handed a fight, or asked to join", async () => {
  const server = await TestServer.after(`gm: /combat new \n ${ID}: /join name:Zuzka \n gm: /combat end`);
  await server.play("gm: /combat new party:last");
  server.place = { channel: "handed" };
  await server.play(`gm: /combat new \n gm: /gm handover to:${ID}`);
  server.place = { channel: "asked" };
  await server.play(`gm: /combat new rules:warband \n bo: /join character:Footman`);
  await server.play(`${ID}: /join character:Footman name:Zuzka team:bo`);
  expect(await erase(server)).toMatchObject({ fights: 4 });
  expect(allRows(server.db.$client)).not.toMatch(new RegExp(`${ID}|Zuzka`));
});

test("an erasure that was cut short is finished, and a command that comes during one is kept", async () => {
  const server = await shared("quest", "Zuzka");
  server.store.erasures.begin({ kind: "user", id: ID });
  const tidying = new Housekeeper(server.dispatcher.services).tidy();
  for (const potions of [7, 8, 9]) await server.play(`gm: /gm set who:Warrior potions:${potions}`);
  await tidying;
  expect(server.combatant("Warrior")?.potions).toBe(9);
  expect(allRows(server.db.$client)).not.toMatch(new RegExp(`${ID}|Zuzka`));
});
