import { describe, expect, test } from "vitest";
import { choicesOf } from "../../src/views/message.ts";
import { GAMES, TestServer } from "../support/test-server.ts";
import { DUEL, RIVALS, SKIRMISH } from "./scripts.ts";

const NEUTRAL = RIVALS.replace("gm: /join", "cy: /join");

describe("/gm effect", () => {
  test.each([
    [SKIRMISH, "Ana, Goblin"],
    [DUEL, "Brigand"],
    [NEUTRAL, "Scout, Miner"],
  ])("hurts those named, costs no turn, gives its reason, and is undone (%#)", async (script, who) => {
    const server = await TestServer.after(script);
    const lives = () => who.split(", ").map((name) => server.combatant(name)?.life ?? 0);
    const [before, { active }] = [lives(), server.fight.standing];
    const { heard } = await server.play(`gm: /gm effect who:${who} effect:damage 1 piercing note:A *rock* falls`);
    expect(heard).toContain("A *rock* falls");
    expect([lives(), server.fight.standing.active]).toEqual([before.map((life) => life - 1), active]);
    await server.play("gm: /undo");
    expect(lives()).toEqual(before);
  });

  test("an extra die counts for the turn under way, and then is gone", async () => {
    const server = await TestServer.after(`${SKIRMISH} \n gm: /gm effect who:Ana effect:attack +1`);
    expect((await server.play("dice 1 1 1 1 6 \n ana: /attack")).heard).toContain("1+1+1+1");
    expect((await server.play("ana: /combat status")).text).not.toContain("Attack +1");
  });

  test("a condition is lifted, but only from somebody who has it", async () => {
    const server = await TestServer.after(`${SKIRMISH} \n gm: /gm effect who:Bo effect:stunned for 3 rounds`);
    expect(await server.refusal("gm: /gm effect who:Ana effect:no stunned")).toContain("nothing to lift");
    await server.play("gm: /gm effect who:Bo effect:no stunned \n ana: /pass");
    expect(server.awaited).toBe("bo");
  });

  test("an area spreads to the target's side alone", async () => {
    const server = await TestServer.after(
      `${SKIRMISH} \n gm: /gm place who:Bo at:A2 \n gm: /gm effect who:Ana effect:damage 1 area 1`,
    );
    expect(["Ana", "Bo", "Goblin"].map((name) => server.combatant(name)?.life)).toEqual([3, 2, 2]);
  });

  test("on a hidden enemy it is not heard", async () => {
    const server = await TestServer.after(`${SKIRMISH} \n gm: /spawn enemy:Wolf hidden:true`);
    expect((await server.play("gm: /gm effect who:Wolf effect:damage 1 note:A thorn")).heard).toBe("");
  });

  test("a host who plays needs the rivals' consent", async () => {
    const server = await TestServer.after(RIVALS);
    for (const line of ["effect who:Scout effect:damage 1", "give who:Footman coins:9", "rename who:Scout name:Fool"]) {
      expect((await server.play(`gm: /gm ${line}`)).heard).toContain("needs the agreement");
    }
  });
});

test.each([
  ["flees", 0],
  ["surrenders", 3],
])("an enemy who %s leaves %i coins", async (how, coins) => {
  const server = await TestServer.after(`${SKIRMISH} \n gm: /gm remove who:Goblin how:${how} \n ana: /loot`);
  expect((server.combatant("Ana")?.gold ?? 0) + (server.combatant("Bo")?.gold ?? 0)).toBe(coins);
});

test.each([
  [SKIRMISH, "Goblin", "Ana"],
  [DUEL, "Brigand", "Ana"],
  [NEUTRAL, "Scout", "Miner"],
])("somebody is renamed and unmasked, but takes nobody's name (%#)", async (script, who, other) => {
  const server = await TestServer.after(script);
  expect(await server.refusal(`gm: /gm rename who:${who} name:${other}`)).toContain(other);
  await server.play(`gm: /gm rename who:${who} name:Prince icon:🤴`);
  expect((await server.play("ana: /combat status")).text).toMatch(/🤴 Prince/);
});

test.each([
  [SKIRMISH, "Wolf", "Goblin", 3],
  [DUEL, "Brigand name:Wolf", "Brigand", undefined],
])("an ally is played by the autopilot, and has no share (%#)", async (script, ally, enemy, coins) => {
  const server = await TestServer.after(`${script} \n gm: /spawn enemy:${ally} ally:true \n gm: /gm auto mode:on`);
  expect(await server.refusal("ana: /attack target:Wolf")).toMatch(/side|ally/);
  let heard = "";
  while (server.fight.standing.phase === "fight" && !/Wolf (attacks|moves)/.test(heard)) {
    heard = (
      await server.run(
        server.awaited,
        server.fight.standing.waitingFor ? "react" : "pass",
        server.fight.standing.waitingFor ? { choice: "yes" } : {},
      )
    ).heard;
  }
  expect(heard).toMatch(/Wolf (attacks|moves)/);
  if (server.fight.standing.phase === "fight") await server.play(`gm: /gm set who:${enemy} life:0`);
  await server.play("ana: /loot");
  expect(server.combatant("Wolf")?.gold).toBe(0);
  if (coins) expect((server.combatant("Ana")?.gold ?? 0) + (server.combatant("Bo")?.gold ?? 0)).toBe(coins);
});

describe("/gm give", () => {
  const SAVED = `ana: /character create name:Mia from:Warrior \n ${SKIRMISH.replace("character:Warrior name:Ana", "character:Mia")}`;
  const purse = (server: TestServer) =>
    server.store.characters.of("guild", "ana").map(({ creature }) => [creature.coins, creature.potions])[0];

  test("in a fight it goes to the saved character at the end, and never below zero", async () => {
    const server = await TestServer.after(`${SAVED} \n gm: /gm give who:Mia coins:7 potions:-1`);
    expect(await server.refusal("gm: /gm give who:Mia coins:-8")).toContain("has 7");
    await server.play("gm: /combat end");
    expect(purse(server)).toEqual([7, 0]);
  });

  test("between fights it is for the last GM and the server's keepers, and is undone", async () => {
    const server = await TestServer.after(`${SAVED} \n gm: /combat end \n cy: /character create name:Far from:Archer`);
    expect(await server.refusal("ana: /gm give who:Mia coins:5")).toContain("Manage Server");
    expect(await server.refusal("gm: /gm give who:Far coins:5")).toContain("only a saved character");
    await server.play("admin: /gm give who:Far coins:5 \n gm: /gm give who:Mia coins:5 potions:2");
    expect(purse(server)).toEqual([5, 3]);
    await server.play("gm: /undo");
    expect([purse(server), server.fight.standing.phase]).toEqual([[0, 1], "over"]);
  });
});

test("a ruling is made by taps and a box", async () => {
  const server = await TestServer.after(`${SKIRMISH} \n gm: tap More… \n gm: tap Write an effect…`);
  const { form } = await server.play("gm: tap Goblin");
  const texts = { effect: "damage 1", note: "Ouch" };
  await server.refusalOf(() => server.ask("ana", { kind: "form", id: form?.id ?? "", texts }));
  expect((await server.ask("gm", { kind: "form", id: form?.id ?? "", texts })).heard).toContain("Ouch");
  await server.play("gm: tap More… \n gm: tap Pick an effect… \n gm: tap Bo \n gm: tap damage 1");
  expect([server.combatant("Goblin")?.life, server.combatant("Bo")?.life]).toEqual([1, 2]);
});

test.each(GAMES)("in a lobby of %s, the GM alone reaches the rulings by taps", async (game) => {
  const server = await TestServer.after(`gm: /combat new rules:${game} \n ana: /join`);
  const tools = async (user: string) => {
    const { messages } = await server.play(`${user}: tap My characters…`);
    return (messages[0].rows ?? [])
      .flatMap(choicesOf)
      .map(({ label }) => label)
      .join();
  };
  expect(await tools("ana")).not.toContain("Give or take");
  expect(await tools("gm")).toContain("Give or take");
  expect(await tools("gm")).not.toContain("Invent");
  server.place = { managesServer: true };
  expect(await tools("gm")).toContain("Invent");
});

test("only the enemies are offered to flee", async () => {
  const server = await TestServer.after(SKIRMISH);
  expect(await server.suggestions("gm", "gm remove", "who", { how: "flees" })).toEqual(["Goblin"]);
});

test("a gift that has been spent since does not hold up the undo", async () => {
  const server = await TestServer.after(`
    ana: /character create name:Mia from:Warrior
    gm: /combat new
    ana: /join
    gm: /combat end
    gm: /gm give who:Mia coins:10
    ana: /character edit name:Mia coins:4`);
  expect((await server.play("gm: /undo")).heard).toContain("loses 4 coins");
});

test("party:last brings a hero who has been kept with their coins", async () => {
  const server = await TestServer.after(`${SKIRMISH} \n gm: /gm remove who:Goblin how:surrenders \n ana: /loot`);
  const { text } = await server.play("ana: tap Keep my hero \n gm: /combat new party:last \n ana: /sheet");
  expect(text).toMatch(/Ana.*\n.*Coins [12]/);
});

test("an ally is nobody to fight, so the lobby still asks for an enemy", async () => {
  const { heard } = await new TestServer().play("gm: /combat new \n ana: /join \n gm: /spawn enemy:Wolf ally:true");
  expect(heard).toContain("Pick whom to fight");
});
