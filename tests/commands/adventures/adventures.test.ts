import { describe, expect, test } from "vitest";
import { type Creature, NO_CONTENT } from "../../../src/engine/content.ts";
import { quickDice } from "../../../src/engine/dice/dice.ts";
import { decide, playOn } from "../../../src/engine/game/decide.ts";
import { Refusal } from "../../../src/engine/refusal.ts";
import { carryOut } from "../../../src/fights/erasure/erasing.ts";
import { fileOf, TestServer } from "../../support/test-server.ts";
import { verifyRecord } from "../../support/verify.ts";
import { errandPack } from "./adventure-pack.ts";

const HEROES = { quest: "Warrior", seals: "Duellist" };

describe.each(["quest", "seals"] as const)("an adventure of %s", (game) => {
  /** Ana has started it, and is in its shop with her saved Mia, and with Bo. */
  async function atMarket(): Promise<TestServer> {
    const server = new TestServer();
    expect((await server.upload("admin", "pack import", "errand.yaml", errandPack(game))).ok).toBe(true);
    await server.play(`
      ana: /character create name:Mia from:${HEROES[game]} rules:${game}
      ana: /adventure start
      ana: tap The Errand
      ana: /join character:Mia
      bo: tap Join as ${HEROES[game]}
      bo: tap Begin`);
    return server;
  }
  const LEAVE = "ana: /adventure choose option:leave";
  const TO_BATTLE = `${LEAVE} \n bo: tap Knock \n bo: tap To battle!`;
  const mia = (server: TestServer) =>
    server.store.characters.of("guild", "ana")[0].creature as Creature & Record<string, number>;
  const scene = (server: TestServer) => server.fight.adventuring?.scene;
  async function win(server: TestServer) {
    while (server.fight.standing.phase === "fight") {
      const enemy = server.fight.rosterFor(null).find(({ owner }) => !owner);
      await server.play(`ana: /gm remove who:${enemy?.name} how:surrenders`);
    }
  }

  test("any member decides, and the reply says who, but nobody else does", async () => {
    const server = await atMarket();
    expect(await server.refusal("cy: tap Leave the shop")).toContain("not in the party");
    expect((await server.play("bo: /adventure choose option:continue")).heard).toMatch(
      /@bo: Leave the shop.*Left or right/s,
    );
    expect(await server.refusal("bo: /adventure choose option:Fly")).toContain("Go back, Jump or Knock");
  });

  test("a tap leaves the shop only once all are done, and buying again takes that back", async () => {
    const server = await atMarket();
    expect((await server.play("ana: tap Leave the shop")).text).toContain("Still shopping:");
    await server.play("ana: /adventure buy item:Potion \n bo: tap Leave the shop");
    expect(scene(server)).toBe("Market");
    await server.play("ana: tap Leave the shop");
    expect(scene(server)).toBe("Fork");

    await server.play("ana: tap Go back \n bo: tap Leave the shop");
    expect(scene(server)).toBe("Market");
  });

  test.each([
    ["is away", "bo: /away \n ana: tap Leave the shop"],
    ["can buy nothing", "ana: /gm give who:%s coins:-12 \n ana: tap Leave the shop"],
    ["is not waited for", "ana: tap Leave the shop \n ana: tap Leave the shop \n ana: tap everybody leaves now"],
  ])("nobody is kept in a shop by a player who %s", async (_, script) => {
    const server = await atMarket();
    await server.play(script.replace("%s", HEROES[game]));
    expect(scene(server)).toBe("Fork");
  });

  test("the shop offers what each can afford, and sells it once for each tap, to the purse's owner", async () => {
    const server = await atMarket();
    const { choices, text } = await server.play("bo: /adventure status");
    expect([
      text.includes("Stalls, *stalls*"),
      text.includes("Crown"),
      choices.some(({ label }) => label.includes("Crown")),
    ]).toEqual([true, true, false]);
    const potion = choices.find(({ label }) => /Mia.*Potion/.test(label));
    expect(await server.refusalOf(() => server.tap("bo", potion))).toContain("own player");
    await server.tap("ana", potion);
    await server.refusalOf(() => server.tap("ana", potion));
    expect(mia(server)).toMatchObject({ coins: 7, potions: 2 });
    await server.play("ana: /adventure buy item:Potion");
    expect(await server.refusal("ana: /adventure buy item:Potion")).toContain("costs");
    expect(await server.refusal(`ana: /adventure buy item:Potion as:${HEROES[game]}`)).toContain("own player");
  });

  test("gear and spells are kept, work in a fight, and go back with an undo", async () => {
    const server = await atMarket();
    const before = mia(server);
    await server.play("ana: /adventure buy item:Boots \n ana: /adventure buy item:Scroll");
    expect(await server.refusal("ana: /adventure buy item:Boots")).toContain("already");
    expect(mia(server)).toMatchObject({ coins: 5, move: before.move + 1, gear: ["Boots"] });
    await server.play(TO_BATTLE);
    expect((await server.play("ana: /sheet who:Mia")).text).toMatch(/Boots.*(Sleep|Gale)/s);
    for (let steps = 0; steps < 5; steps += 1) await server.play("ana: /undo");
    expect([scene(server), mia(server)]).toEqual(["Market", { ...before, gear: [] }]);
  });

  test("gear that adds life adds it at once", async () => {
    const server = await atMarket();
    await server.play("ana: /gm set who:Mia life:2 \n ana: /adventure buy item:Boots");
    expect(server.combatant("Mia")?.life).toBe(3);
  });

  test("a condition goes into the next fight, and ends with it", async () => {
    const server = await atMarket();
    const marks = () => server.fight.state.combatants.find(({ name }) => name === "Mia").marks;
    await server.play(`ana: /gm effect who:Mia effect:defence +1 for 20 rounds \n ${TO_BATTLE}`);
    expect(marks()).toHaveLength(1);
    await server.play("ana: /gm effect who:Mia effect:poisoned");
    await win(server);
    await server.play("bo: /loot");
    expect([scene(server), marks()]).toEqual(["Fork", []]);
    // A fight that the GM ends is never decided, which is where the game itself lifts conditions.
    await server.play(
      "bo: tap Knock \n bo: tap To battle! \n ana: /gm effect who:Mia effect:poisoned \n ana: /combat end",
    );
    expect([scene(server), marks()]).toEqual(["Home", []]);
  });

  test("an eighth hero joins, and a ninth only when one has left", async () => {
    const server = await atMarket();
    await server.play(`cy: /join character:${HEROES[game]} \n`.repeat(6));
    expect(await server.refusal(`di: /join character:${HEROES[game]}`)).toContain("room for 8 heroes");
    await server.play(`bo: /leave \n di: /join character:${HEROES[game]}`);
  });

  test("between fights a potion is all that a hero can use, even one who knows a healing spell", async () => {
    const server = await atMarket();
    await server.play(
      `cy: /join character:${game === "quest" ? "Healer" : "Summoner"} name:Cy \n ana: /gm set who:Cy life:1`,
    );
    const { rules, state } = server.fight;
    expect(new Set(rules.options(state, "Cy").map(({ action }) => action.verb))).toEqual(new Set(["use"]));
  });

  test("the rules refuse a way that the scene does not have", async () => {
    const { rules, state } = (await atMarket()).fight;
    const play = playOn(rules, state, quickDice(0));
    expect(decide(rules, play, { verb: "choose", option: "Fly" }, NO_CONTENT)).toBeInstanceOf(Refusal);
    expect(rules.adventuring?.(state)?.scene).toBe("Market");
  });

  test("no circle of scenes or reopening makes coins", async () => {
    const server = await atMarket();
    await server.play(
      `${LEAVE} \n ana: tap Go back \n ana: /adventure end \n ana: /undo \n ana: /adventure end \n ana: /undo`,
    );
    expect(mia(server).coins).toBe(12);
  });

  test("a fight starts at once, and wounds and coins carry on from it", async () => {
    const server = await atMarket();
    await server.play(TO_BATTLE);
    expect(server.fight.standing.phase).toBe("fight");
    expect(await server.refusal("ana: /adventure choose option:1")).toContain("fight comes first");
    await server.play("ana: /gm set who:Mia life:1");
    await win(server);
    await server.play("bo: /loot");
    expect([scene(server), server.combatant("Mia")?.life]).toEqual(["Fork", 1]);
    expect(mia(server).coins).toBeGreaterThan(12);
    await server.play(
      `bo: /leave \n bo: /join character:${HEROES[game]} \n cy: /join character:${HEROES[game]} name:Cy`,
    );
    expect([server.combatant(HEROES[game])?.gold, server.combatant("Cy")?.gold]).toEqual([
      expect.toSatisfy((gold) => gold > 12),
      0,
    ]);
  });

  test("a lost fight goes on, with the heroes on their feet, to an ending", async () => {
    const server = await atMarket();
    const { life = 0 } = server.combatant("Mia") ?? {};
    await server.play(`${TO_BATTLE} \n ana: /gm auto mode:off \n ana: /gm set who:Mia life:0`);
    const { heard } = await server.play(`ana: /gm set who:${HEROES[game]} life:0`);
    expect(heard).toContain(game === "quest" ? "Khumaar" : `gets up again, with ${life / 2} life`);
    expect(heard).toMatch(/Inn.*Everybody is well again.*That was that.*The End/s);
    expect([scene(server), server.combatant("Mia")?.life]).toEqual(["Home", life]);

    expect(server.store.characters.of("guild", "bo")[0].creature.coins).toBe(12);
    expect(verifyRecord(fileOf(await server.play("bo: /combat export"))).dice).toBeGreaterThan(0);
  });

  test("a roll leads one of two ways, and its dice are in the record", async () => {
    const server = await atMarket();
    await server.play(`${LEAVE} \n ana: tap Jump \n dice 3 3 \n ana: tap Roll`);
    expect(scene(server)).toBe("Gate");
    await server.play("ana: /undo \n dice 3 4 \n ana: tap Roll");
    expect([scene(server), server.fight.row.over]).toEqual(["Home", true]);
    await server.play("ana: /undo \n ana: tap Roll \n ana: /combat log");
  });

  test("whoever started it sees no secret until they take the enemies", async () => {
    const server = await atMarket();
    await server.play(
      `ana: /combat setup difficulty:hard \n ${LEAVE} \n ana: tap Knock \n ana: tap To battle! \n ana: /spawn enemy:${HEROES[game]} name:Spy hidden:true`,
    );
    const seen = async () =>
      (await server.play("ana: /combat status")).text + (await server.suggestions("ana", "gm set", "who"));
    expect(await seen()).not.toContain("Spy");
    const spy = () =>
      server.fight.rules.report(server.fight.state).combatants.find(({ name }) => name.startsWith("Spy"));
    for (const probe of ["gm place who:Mia", `spawn enemy:${HEROES[game]} name:spy`, "gm terrain"]) {
      const at = spy()?.at;
      const { messages, text } = await server.play(`ana: /${probe} at:${at}`);
      expect([messages.length, text]).toEqual([1, expect.not.stringMatching(/Spy|room|0 places/)]);
      expect(spy()?.at).not.toBe(at);
    }
    server.place = { managesServer: true };
    await server.refusal("ana: /pack save-encounter name:Peek");
    await server.play("ana: /gm auto mode:off");
    expect(await seen()).toContain("Spy");
  });

  test("/combat list and a second start say where it stands, and who is away", async () => {
    const server = await atMarket();
    const listed = async (user: string) => (await server.play(`${user}: /combat list`)).text;
    await server.play("ana: /away to:cy \n cy: tap Agree \n bo: /away");
    expect(await listed("cy")).toMatch(/Your turn · The Errand · Market · .*Mia/);
    expect(await listed("bo")).toMatch(/#channel The Errand · Market · .*😴/);
    expect(await server.refusal("bo: /adventure start")).toMatch(/The Errand.*adventure status/);
  });

  test("it outlasts its pack, reminds its party once, and is erased", async () => {
    const server = await atMarket();
    await server.play("admin: /pack remove name:errand \n admin: /settings reminders after:1d pass:2d");
    server.now += 30 * 24 * 3600_000;
    expect((await server.reminders()).map(({ ping }) => ping?.users)).toEqual([["ana", "bo"]]);
    server.now += 30 * 24 * 3600_000;
    expect(await server.reminders()).toEqual([]);
    await server.play(TO_BATTLE);
    await carryOut(server.store, { kind: "user", id: "ana" });
    expect(fileOf(await server.play("bo: /combat export")) + JSON.stringify(server.fight.state)).not.toMatch(
      /Mia|"ana"|@ana/,
    );
    expect((await server.play("bo: /combat end")).heard).toContain("The End");
  });
});

test.each([
  ["next: Gate }]", "next: Gait }]", /“Gait” is missing/],
  ["lost: Inn", "lost: Fork", /“Inn” is out of reach/],
  ["rest: { next: Home }", "rest: { next: Inn }", /“Inn” leads to no ending/],
  ["ending: true", "ending: true, rest: { next: Inn }", /exactly one of choice/],
  ["name: Guard", "name: Guard, at: Z9", /Gate.*Z9/],
  ["won: Fork", "goal: { defeat: Lurker }\n          won: Fork", /no enemy called “Lurker”/],
  ["name: Guard", "name: Guard, count: 20", /at most 20 enemies/],
  ["Left or right?", `"${"Well?\\n".repeat(7)}"`, /at most 6 lines/],
  ["Left or right?", "x".repeat(601), /600/],
])("an adventure with “%s” changed to “%s” is refused", async (good, bad, problem) => {
  const server = new TestServer();
  expect(
    await server.refusalOf(() =>
      server.upload("admin", "pack import", "errand.yaml", errandPack("quest").replace(good, bad)),
    ),
  ).toMatch(problem);
});

test("an adventure is exported and read back whole", async () => {
  const server = new TestServer();
  await server.upload(
    "admin",
    "pack import",
    "errand.yaml",
    errandPack("quest").replace("What now?", "word ".repeat(90)),
  );
  const stored = () => server.store.packs.all("guild")[0].json;
  const before = stored();
  await server.upload(
    "admin",
    "pack import",
    "again.yaml",
    fileOf(await server.play("admin: /pack export name:errand")),
  );
  expect([stored(), before.match(/word/g)?.length]).toEqual([before, 90]);
});

test.each([3, 8])("a shop offers all of ten wares to each of %i heroes", async (count) => {
  const wares = Array.from({ length: 10 }, (_, index) => `{ name: Tea ${index}, price: 1, potions: 1 }`);
  const server = new TestServer();
  await server.upload(
    "admin",
    "pack import",
    "errand.yaml",
    errandPack("quest").replace(
      /wares:.*next: Fork\n(?= {6}- name: Fork)/s,
      `wares: [${wares}]\n          next: Fork\n`,
    ),
  );
  await server.play(`ana: /adventure start name:Errand ${"\n ana: /join".repeat(count)}`);
  const { choices, messages } = await server.play("ana: tap Begin");
  expect(choices.filter(({ label }) => label.includes("Buy"))).toHaveLength(10 * count);
  expect(messages.at(-1)?.rows).toHaveLength(count === 3 ? 4 : 5);
});
