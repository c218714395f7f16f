import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Housekeeper } from "../../src/app/housekeeper.ts";
import { carryOut } from "../../src/fights/erasure/erasing.ts";
import { sized } from "../support/length.ts";
import { fileOf, GAMES, TestServer } from "../support/test-server.ts";
import { verifyRecord } from "../support/verify.ts";
import { agree, ID, moves, playNamed, SCRIPTS, THEIRS } from "./named-fights.ts";
import { allRows } from "./rows.ts";

const CHARACTERS: Record<string, string> = { quest: "Warrior", seals: "Summoner", warband: "Footman" };

const erase = ({ store }: TestServer, id = ID) => carryOut(store, { kind: "user", id });

async function undo(server: TestServer): Promise<void> {
  const { ok, text } = await server.run(server.fight.row.gm, "undo");
  expect(ok, text).toBe(true);
  await agree(server);
}

/** Whatever is left of the user anywhere in the file, with a little of what stands around it. */
function leftOver({ db }: TestServer): string[] {
  const rows = allRows(db.$client);
  return [...rows.matchAll(new RegExp(THEIRS, "gi"))].map(({ index }) =>
    rows.slice(Math.max(0, index - 60), index + 40),
  );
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

test("nothing of an erased user is left in an expedition, which the others play on", async () => {
  const server = await TestServer.after(
    "bo: /adventure expedition seed:1 difficulty:off \n bo: /join character:Archer",
  );
  server.place = { user: { id: ID, name: "Xenia" } };
  await server.run(ID, "join", { character: "Warrior", name: "Zuzka" });
  server.place = {};
  await server.play("bo: tap Begin \n bo: /adventure choose option:1 \n bo: tap To battle");
  await moves(server, 4);
  expect(await erase(server)).toEqual({ fights: 1, characters: 1 });
  expect(allRows(server.db.$client)).not.toMatch(new RegExp(`${ID}|zuz|xenia`, "i"));
  await server.play("bo: /combat end \n bo: /adventure choose option:1");
});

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

/** The channel's fight is as it was, but for the names. It plays on, and undoes to its lobby. */
async function expectPlayable(server: TestServer, before: object[]): Promise<void> {
  expect(numbersOf(server)).toEqual(before);
  expect(server.combatant("Bohdan")).toBeDefined();
  await moves(server, 3);
  while (server.fight.standing.phase !== "setup") await undo(server);
  expect(leftOver(server)).toEqual([]);
}

const SEEDS = Array.from({ length: sized(1, 10) }, (_, index) => index + 1);

test.each(Object.keys(SCRIPTS).flatMap((name) => SEEDS.map((seed) => ({ name, seed }))))(
  "$name, seed $seed: nothing that a user has made up stays, wherever it has been carried",
  async ({ name, seed }) => {
    const server = new TestServer(seed);
    await playNamed(server, name);
    const before = numbersOf(server);
    expect(JSON.stringify(server.fight.state)).toMatch(THEIRS);
    await erase(server);
    expect(leftOver(server)).toEqual([]);
    await expectPlayable(server, before);
  },
);

test.each(["quest", "seals", "warband again", "stranger"])(
  "%s: nor does it stay in what release 1.1.0 stored of the same scripts",
  async (channel) => {
    const server = TestServer.on(fileURLToPath(new URL("../fixtures/v2/names.db", import.meta.url)));
    server.place = { channel };
    const before = numbersOf(server);
    expect(JSON.stringify(server.fight.state)).toMatch(THEIRS);
    await erase(server);
    expect(leftOver(server)).toEqual([]);
    expect(allRows(server.db.$client)).toContain("Because Anon");
    await expectPlayable(server, before);
  },
);

test("the tale of a fitting loses the name that numbered enemies share, and keeps the game's own", async () => {
  const server = await TestServer.after(`
    ${ID}: /combat new difficulty:easy
    bo: /join character:Wizard
    ${ID}: /spawn enemy:Goblin name:Zuzgob count:4
    ${ID}: /spawn enemy:Wolf count:4
    ${ID}: /combat start`);
  expect(allRows(server.db.$client)).toMatch(/kind\W+Zuzgob\W/);
  await erase(server);
  expect(leftOver(server)).toEqual([]);
  expect(allRows(server.db.$client)).toMatch(/kind\W+Wolf\W/);
});

test("a rematch of an erased GM's fight still has their enemies, under the aliases", async () => {
  const server = new TestServer();
  await playNamed(server, "stranger");
  await erase(server);
  await server.play("bo: /combat end \n bo: /combat rematch");
  expect(server.fight.rosterFor(null).map(({ name }) => name.replace(/[ \d]+$/, ""))).toEqual([
    "Anon",
    "Anon",
    "Bohdan",
  ]);
});

test("a hero who is saved under their class's name keeps it, and so does a namesake in a later fight", async () => {
  const server = await TestServer.after(`
    ${ID}: /character create name:Warrior from:Warrior
    gm: /combat new
    ${ID}: /join character:Warrior
    ${ID}: /join character:Knight name:Mira
    gm: /combat end
    gm: /combat new
    bo: /join character:Knight name:Mira
    gm: /combat end
    gm: /combat new party:last`);
  expect(await erase(server)).toEqual({ fights: 1, characters: 1 });
  expect(server.combatant("Mira")).toBeDefined();
  expect(allRows(server.db.$client).match(/\/join character:\w+( name:\w+)?/g)).toEqual(
    expect.arrayContaining(["/join character:Warrior", "/join character:Knight name:Anon"]),
  );
});

test("names are found in the game that a lobby had before it changed to another", async () => {
  const server = await TestServer.after(`
    gm: /combat new
    ${ID}: /join name:Zuzka
    gm: /combat setup rules:warband
    ${ID}: /join character:Footman name:Zuzmate team:Qqteam
    gm: /combat setup rules:seals`);
  await erase(server);
  expect(leftOver(server)).toEqual([]);
});

test("an adventure loses a hero's name in all its scenes and fights", async () => {
  const server = await TestServer.after(`
    ${ID}: /character create name:Zuzka from:Knight
    gm: /adventure start name:Who Stole the Morning?
    bo: /join character:Warrior
    ${ID}: /join character:Zuzka
    ${ID}: /character edit name:Zuzka rename:Zuzana
    gm: /gm give who:Zuzka coins:3`);
  for (let count = 0; count < 10 && server.fight.standing.phase === "story"; count += 1)
    await server.play("gm: /adventure choose option:1");
  await moves(server, 4);
  await server.play(`gm: /adventure end \n ${ID}: /character delete name:Zuzana`);
  await erase(server);
  expect(leftOver(server)).toEqual([]);
  await undo(server);
});

const UPLOADS = [
  {
    name: "character import",
    text: "creatures: [{ name: Zuzka, hero: true, life: 4, attack: 2, defence: 2, move: 3 }]",
  },
  { name: "pack import", text: "creatures: [{ name: Zuzzle, life: 4, attack: 2, defence: 2, move: 3 }]" },
].flatMap((upload) => [
  { ...upload, erasure: { kind: "user", id: ID } as const },
  { ...upload, erasure: { kind: "server", id: "guild" } as const },
]);

test.each(UPLOADS)(
  "/$name stores nothing if its $erasure.kind is erased meanwhile",
  async ({ name, text, erasure }) => {
    const server = new TestServer();
    server.place = { managesServer: true };
    const { dispatcher, store } = server;
    const file = { name: "own.yaml", bytes: Buffer.from(`pack: own\nrules: quest\n${text}`) };
    const send = (caller = server.caller(ID)) =>
      dispatcher.answer(caller, { kind: "command", name, options: { file } });

    const [fetching, reading, readingLonger] = [server.caller(ID), await send(), await send()];
    await dispatcher.admit(fetching, name);
    store.erasures.begin(erasure);
    const answers = [await reading.later?.()];
    await carryOut(store, erasure);
    answers.push(await readingLonger.later?.(), await (await send(fetching)).later?.());
    expect(answers.map((answer) => JSON.stringify(answer?.text))).toEqual(
      Array(3).fill(expect.stringContaining("erased")),
    );
    expect(leftOver(server)).toEqual([]);

    await (await send()).later?.();
    expect(leftOver(server)).not.toEqual([]);
  },
);

test("somebody who takes a name after its erased user has left keeps it", async () => {
  const server = await TestServer.after(
    `gm: /combat new \n ${ID}: /join name:Mira \n ${ID}: /leave \n bo: /join character:Archer name:Mira`,
  );
  await erase(server);
  expect(server.combatant("Mira")).toBeDefined();
  expect(fileOf(await server.play("bo: /combat export"))).toMatch(/name:Anon.*Anon joins.*name:Mira.*Mira joins/s);
});

test("an id goes from a stand-in, a removed hero and one who has left, in any language", async () => {
  const server = await TestServer.after(`
    admin: /settings language to:sk
    gm: /combat new
    ${ID}: /join name:Zuzka
    ${ID}: /join name:Zuzmate
    bo: /join name:Bohdan
    gm: /spawn enemy:Goblin count:3
    gm: /combat start
    bo: /away to:${ID}
    ${ID}: /consent choice:yes
    ${ID}: /leave as:ZUZK
    gm: /gm remove who:zuzm`);
  await moves(server, 20);
  await erase(server);
  expect(leftOver(server)).toEqual([]);
});
