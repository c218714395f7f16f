import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/engine/limits.ts";
import { plainText } from "../../../src/views/words/text.ts";
import { TestServer } from "../../support/test-server.ts";
import { errandPack } from "../adventures/adventure-pack.ts";

const HEROES = { quest: ["Warrior", "Knight"], seals: ["Duellist", "Shieldbearer"] };

/** A user's saved heroes, by name. */
function savedOf(server: TestServer, user: string) {
  return Object.fromEntries(server.store.characters.of("guild", user).map(({ creature }) => [creature.name, creature]));
}

async function playIn(server: TestServer, channel: string, script: string) {
  server.place = { channel };
  return server.play(script);
}

describe.each(["quest", "seals"] as const)("the heroes of an adventure of %s", (game) => {
  const [hero, other] = HEROES[game];
  const START = "ana: /adventure start name:Errand";
  const TO_THE_END = "ana: /adventure choose option:leave \n ana: tap Jump \n dice 6 6 \n ana: tap Roll";

  async function withPack(): Promise<TestServer> {
    const server = new TestServer();
    await server.upload("admin", "pack import", "errand.yaml", errandPack(game));
    return server;
  }

  /** Ana's saved Mia is in the shop in channel `one`, with its gift of 12 coins. */
  async function withMia(): Promise<TestServer> {
    const server = await withPack();
    await server.play(`ana: /character create name:Mia from:${hero} rules:${game}`);
    await playIn(server, "one", `${START} \n ana: /join \n ana: tap Begin`);
    return server;
  }

  test("are saved as they join, and go on to the next with all that they won, whoever taps", async () => {
    const server = await withPack();
    await server.play(`${START} \n ana: tap Join as ${hero} \n ana: tap Join as ${other} \n bo: tap Join as ${hero}`);
    expect([Object.keys(savedOf(server, "ana")), Object.keys(savedOf(server, "bo"))]).toEqual([[hero, other], [hero]]);
    await server.play(`ana: tap Begin \n bo: /adventure buy item:Boots \n ${TO_THE_END}`);
    await server.play("ana: /adventure start name:Errand party:last");
    expect(server.fight.adventuring?.page?.heroes.map(({ coins }) => coins)).toEqual([12, 12, 8]);
    expect((await server.play("bo: /sheet")).text).toMatch(/Coins 8.*Boots/s);
    expect(server.store.characters.count("guild")).toBe(3);
  });

  test("can be kept under another name, which makes no second one", async () => {
    const server = await withPack();
    await server.play(`${START} \n ana: /join character:${hero} \n ana: tap Begin \n ${TO_THE_END}`);
    await server.play("ana: /character keep \n ana: /character keep name:Hugo");
    expect(savedOf(server, "ana")).toEqual({ Hugo: expect.objectContaining({ coins: 12 }) });
  });

  test("the name of a class brings the saved one, and a fresh one while that is busy", async () => {
    const server = await withPack();
    await playIn(server, "one", `${START} \n ana: /join character:${hero} \n ana: tap Begin`);
    const { text } = await playIn(server, "two", `${START} \n ana: /join character:${hero}`);
    expect(text).toContain("is on another adventure, The Errand");
    expect(server.fight.adventuring?.page?.heroes).toMatchObject([{ name: `${hero} 2`, coins: 0 }]);
    await server.play("ana: /adventure end");
    await playIn(server, "one", "ana: /adventure end");
    await playIn(server, "three", `${START} \n ana: /join character:${hero} \n ana: /join character:${hero}`);
    expect(server.fight.adventuring?.page?.heroes.map(({ coins }) => coins)).toEqual([12, 0]);
    expect(Object.keys(savedOf(server, "ana"))).toEqual([hero, `${hero} 2`]);
  });

  test("joining a second offers to bring them over, and the first gets them back as they then are", async () => {
    const server = await withMia();
    await playIn(server, "two", START);
    expect(await server.refusal("ana: /join character:Mia")).toContain("on another adventure");
    const [left] = await server.publishedBy(() => server.play("ana: tap Bring Mia over"));
    expect([left.channel, plainText(left.messages[0].text)]).toEqual(["one", expect.stringContaining("Mia leaves")]);
    await server.play("ana: tap Begin \n ana: /adventure buy item:Boots");
    server.place = { channel: "one" };
    expect(server.fight.rosterFor(null)).toEqual([]);
    expect(await server.refusal("ana: /undo")).toContain("Mia back");
    await server.play("ana: /join character:Mia bring:true");
    expect(await server.refusal("ana: /adventure buy item:Boots")).toContain("already");
    expect((await server.play("ana: /sheet")).text).toMatch(/Coins 20.*Boots/s);
    await server.play("ana: /adventure buy item:Potion");
    expect(savedOf(server, "ana").Mia).toMatchObject({ coins: 15, gear: ["Boots"] });
  });

  test("a party goes on without one who is on another, and a closed one is not reopened around them", async () => {
    const server = await withMia();
    await server.play(`bo: /join character:${other} \n ${TO_THE_END}`);
    await playIn(server, "two", `${START} \n ana: /join character:Mia`);
    server.place = { channel: "one" };
    expect(await server.refusal("ana: /undo")).toContain("another adventure");
    expect((await server.play("bo: /adventure start name:Errand party:last")).heard).toContain("stays behind");
    expect(server.fight.rosterFor(null).map(({ name }) => name)).toEqual([other]);
  });

  test("an adventure whose channel is gone holds nobody", async () => {
    const server = await withMia();
    server.store.fights.abandon("guild", "one");
    await playIn(server, "two", `${START} \n ana: /join character:Mia`);
    expect(server.combatant("Mia")).toBeDefined();
  });

  test("what they are given elsewhere can be spent, once", async () => {
    const server = await withMia();
    await playIn(server, "two", "admin: /gm give who:Mia coins:500");
    await playIn(server, "one", "ana: /adventure buy item:Crown");
    expect(savedOf(server, "ana").Mia).toMatchObject({ coins: 12, gear: ["Crown"] });
    await server.play("ana: /undo");
    expect(savedOf(server, "ana").Mia).toMatchObject({ coins: 512, gear: [] });
  });

  test("what they won is no edit, and edited coins are one, even when spent", async () => {
    const server = await withMia();
    await server.play(
      "ana: /adventure buy item:Boots \n ana: /adventure buy item:Scroll \n ana: /adventure buy item:Potion",
    );
    expect((await server.play("ana: /sheet")).text).not.toContain("✏️");
    await server.play("ana: /character edit name:Mia coins:500");
    const mark = new RegExp(`like .*${hero}, but Coins \\+500`);
    expect((await server.play("ana: /adventure buy item:Crown")).heard).toMatch(mark);
    expect((await playIn(server, "two", `gm: /combat new rules:${game} \n ana: /join`)).heard).toMatch(mark);
  });

  test("at the limit of saved characters, a player is told before they play", async () => {
    const server = await withPack();
    for (let count = 0; count < LIMITS.charactersPerUser; count += 1) {
      await server.play(`ana: /character create name:Hero ${count} from:${hero} rules:${game}`);
    }
    await server.play(START);
    expect(await server.refusal(`ana: /join character:${hero}`)).toMatch(/saves your hero.*character delete/s);
    await server.play("ana: /join character:Hero 7");
  });

  test("ending it by a tap asks first, and the answer holds only for that moment", async () => {
    const server = await withMia();
    await server.play(`bo: /join character:${other} \n bo: tap More \n bo: tap Everything else`);
    const { text, choices } = await server.play("bo: tap End the adventure");
    expect([text, server.fight.row.over]).toEqual([expect.stringContaining("for everybody"), false]);
    await server.play("ana: tap Leave the shop");
    await server.refusalOf(() => server.tap("bo", choices[0]));
    await server.play("bo: tap More \n bo: tap Everything else \n bo: tap End the adventure \n bo: tap Yes");
    expect(server.fight.row.over).toBe(true);
  });
});

describe("the ready-made heroes of a single fight", () => {
  const WON = `
    gm: /combat new map:6x6
    ana: /join character:Warrior
    ana: /join character:Archer
    bo: /join character:Knight
    gm: /spawn enemy:Goblin coins:30
    gm: /combat start
    gm: /gm set who:Goblin life:0
    ana: /loot`;

  test("one tap keeps all of a player's, and an undo takes their coins back", async () => {
    const server = await TestServer.after(`${WON} \n ana: tap Keep my hero \n ana: tap Keep my hero`);
    expect(savedOf(server, "ana")).toMatchObject({ Warrior: { coins: 10 }, Archer: { coins: 10 } });
    await server.play("gm: /undo");
    expect(Object.values(savedOf(server, "ana")).map(({ coins }) => coins)).toEqual([0, 0]);
  });

  test("they can be kept after somebody has opened another fight", async () => {
    const server = new TestServer();
    const [keep] = (await server.play(WON)).choices;
    await server.play("cy: /combat new");
    await server.tap("bo", keep);
    expect(savedOf(server, "bo")).toMatchObject({ Knight: { coins: 10 } });
  });

  test.each([
    "gm: tap Rematch \n gm: /combat end \n bo: /character keep",
    "gm: /adventure start name:Morning party:last",
  ])("their coins come along unkept: %s", async (script) => {
    const server = await TestServer.after(`${WON} \n ${script}`);
    expect(savedOf(server, "bo")).toMatchObject({ Knight: { coins: 10 } });
  });
});

test("a hero who is saved under their class's name is still translated", async () => {
  const server = await TestServer.after("admin: /settings language to:sk \n ana: /adventure start name:Morning");
  expect((await server.play("ana: /join character:Warrior")).heard).not.toContain("Warrior");
  expect((await server.play("ana: /character list")).text).toContain("Bojovník");
});

test("a hero keeps their class however they are edited, and one from a file is marked for what no class has", async () => {
  const server = await TestServer.after(`
    ana: /character create name:Mia from:Knight
    ana: /character edit name:Mia life:3 attack:1 defence:1 stats:spells=Mend, Sleep
    gm: /combat new`);
  expect((await server.play("ana: /join")).heard).toMatch(/like .*Knight, but/);
  const file = "name,hero,life,attack,defence,move,coins\nRich,yes,4,2,2,3,70";
  await server.upload("bo", "character import", "rich.csv", file);
  expect((await server.play("bo: /join")).heard).toContain("Coins +70");
});

describe("the heroes that release 1.1.0 stored", () => {
  const open = () => TestServer.on(fileURLToPath(new URL("../../fixtures/v2/heroes.db", import.meta.url)));

  test("one who paid for the same gear in two adventures keeps it until both are undone", async () => {
    const server = open();
    const { move } = savedOf(server, "ana").Mia as { move?: number };
    await playIn(server, "second", "ana: /undo");
    expect(savedOf(server, "ana").Mia).toMatchObject({ coins: 14, gear: ["Clogs"], move });
    expect(await server.refusal("ana: /adventure buy item:Clogs")).toContain("already");
    await playIn(server, "third", "ana: /adventure start name:The Pedlar");
    expect(await server.refusal("ana: /join")).toContain("another adventure");
    await playIn(server, "first", "ana: /adventure choose option:1");
    await playIn(server, "second", "ana: /adventure choose option:1");
    expect(savedOf(server, "ana").Mia).toMatchObject({ coins: 14, gear: ["Clogs"], move });
  });

  test.each([
    ["open", "bo", "bo: /adventure choose option:1"],
    ["ended", "cy", "gm: /adventure start name:The Pedlar party:last"],
  ])("a ready-made one in the %s adventure is saved without a tap", async (channel, user, script) => {
    const server = open();
    await playIn(server, channel, script);
    expect(savedOf(server, user)).toEqual({ Knight: expect.objectContaining({ coins: 4, gear: ["Clogs"] }) });
  });

  test("one who was kept comes along as that character, unmarked, and the gift to them can be undone", async () => {
    const server = open();
    await playIn(server, "kept", "di: /undo");
    const { heard } = await server.play("di: /adventure start name:The Pedlar party:last");
    expect(heard).not.toContain("✏️");
    expect(savedOf(server, "di")).toEqual({ Knight: expect.objectContaining({ coins: 4, gear: ["Clogs"] }) });
  });
});

test("a kept hero who is renamed in the reopened fight keeps its winnings, and is not kept twice", async () => {
  const server = await TestServer.after(`
    gm: /combat new map:6x4
    ana: /join character:Warrior
    gm: /spawn enemy:Goblin
    gm: /gm give who:Warrior coins:7
    gm: /combat end
    ana: /character keep`);
  const expectPaid = async () => {
    await server.play("gm: /combat end \n ana: /character keep");
    expect(Object.values(savedOf(server, "ana")).map(({ coins }) => coins)).toEqual([7]);
  };
  await server.play("gm: /undo \n gm: /gm rename who:Warrior name:Hugo");
  await expectPaid();
  await server.play("gm: /undo \n gm: /undo");
  await expectPaid();
});
