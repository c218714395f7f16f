import { expect, test } from "vitest";
import { COMMANDS } from "../../../src/commands/index.ts";
import { GAMES, TestServer } from "../../support/test-server.ts";
import { DUEL, RIVALS, SKIRMISH } from "../scripts.ts";

test("a player acts only for their own combatant, in its turn", async () => {
  const server = await TestServer.after(SKIRMISH);
  expect(await server.refusal("bo: /pass")).toBe("You cannot act now. 🦁 Ana’s turn.");
  expect(await server.refusal("bo: /pass as:Ana")).toContain("not yours");
  expect(await server.refusal("ana: /pass as:Goblin")).toContain("not yours");
  expect(await server.refusal("admin: /pass as:Ana")).toContain("not yours");
  expect(await server.refusal("cy: /pass")).toContain("/join");
  expect(await server.refusal("ana: /summon")).toContain("no summon in quest");
  expect((await server.play("ana: /pass as:ÁNA")).messages[0]?.ping?.users).toEqual(["bo"]);
});

test.each([SKIRMISH, DUEL])("the GM acts for a player only by name, and the message says so (%#)", async (script) => {
  const server = await TestServer.after(script);
  expect(await server.refusal("gm: /pass")).toContain("as:");
  expect((await server.play("gm: /pass as:ana")).heard).toMatch(/The GM acts for \S+ Ana/);
  expect((await server.play("gm: /undo \n gm: /gm skip")).heard).toMatch(/The GM acts for \S+ Ana/);
});

test("a warband host acts for nobody else", async () => {
  const server = await TestServer.after(RIVALS);
  expect(await server.refusal("gm: /pass as:Scout")).toContain("not yours");
});

test("enemies act in any order, and an ambiguous name lists the candidates", async () => {
  const server = await TestServer.after(SKIRMISH.replace("at:B1", "count:10"));
  await server.play("ana: /pass \n bo: /pass");
  expect(await server.refusal("gm: /pass as:gob")).toContain("Goblin 1, 👺 Goblin 2");
  expect((await server.play("gm: /pass as:Goblin 10")).heard).toContain("Goblin 10 passes");
  expect((await server.play("gm: /pass as:goblin 1")).heard).toContain("Goblin 1 passes");
  expect(await server.suggestions("gm", "pass", "as")).toHaveLength(8);
  expect(await server.suggestions("ana", "pass", "as")).toEqual([]);
});

test("one user has a fight and a character of their own in each channel", async () => {
  const server = await TestServer.after(SKIRMISH);
  server.place = { channel: "thread" };
  await server.play(`${DUEL.replace("name:Ana", "name:Other")} \n ana: /pass`);
  server.place = {};
  expect(server.fight.standing.active).toBe("Ana");
  server.place = { guild: "elsewhere" };
  expect(await server.refusal("ana: /combat status")).toContain("no fight");
});

test.each(GAMES)("%s: the GM's commands are refused to players and to Manage Server", async (game) => {
  const server = await TestServer.gathered(game);
  const names = COMMANDS.map(({ name }) => name).filter((name) => /^(gm |spawn|undo|combat (start|end))/.test(name));
  for (const name of names) {
    expect(await server.refusal(`ana: /${name}`)).toContain("Only this fight’s GM");
    if (name === "combat end" || name === "gm handover") continue;
    expect(await server.refusal(`admin: /${name}`)).toContain("Only this fight’s GM");
  }
  expect(await server.suggestions("ana", "spawn", "enemy")).toEqual([]);
});

test.each(GAMES)("%s: Manage Server ends a fight or takes it over, and no undo gives it back", async (game) => {
  const server = await TestServer.gathered(game);
  await server.play("gm: /combat start \n admin: /combat end \n gm: /undo");
  expect(await server.refusal("admin: /gm handover to:ana")).toContain("Only this fight’s GM");
  await server.play("admin: /gm handover \n admin: /undo");
  expect(await server.refusal("gm: /combat start")).toContain("@admin");
  await server.play("admin: /gm handover to:@cy \n cy: /combat start");
});

test("a fight that cannot be read can still be ended, and is then in nobody's way", async () => {
  const server = await TestServer.after(SKIRMISH);
  server.store.fights.save({ ...server.fight.row, details: "{" });
  await expect(server.run("gm", "combat end")).rejects.toThrow("cannot be read");
  expect(server.store.fights.latest("guild", "channel")?.over).toBe(true);
  await server.play("gm: /adventure start \n gm: /adventure expedition");
  expect(server.fight.adventuring?.adventure.depth).toBe(1);
});

test.each([
  ["quest", "Warrior"],
  ["seals", "Duellist"],
  ["warband", "Footman"],
])("%s: a closed fight that cannot be read holds up no gift, talent or pack", async (game, model) => {
  const server = await TestServer.after(`
    ana: /character create name:Mia from:${model} rules:${game}
    ana: /character create name:Leo from:Warrior
    ana: /character create name:Zoe from:Wizard
    admin: /combat new rules:${game} \n ana: /join character:Mia \n admin: /combat end`);
  server.store.fights.save({ ...server.fight.row, details: "{" });
  await server.play(`
    admin: /gm give who:Leo coins:5 xp:50
    admin: /gm give who:Zoe coins:1 \n admin: /undo
    ana: /give to:Zoe coins:2 as:Leo
    admin: /pack add-spell name:Zap effects:damage 1 \n admin: /undo`);
  const { choices } = await server.play("ana: /character learn");
  expect((await server.tap("ana", choices[0])).ok).toBe(true);
  expect(await server.suggestions("ana", "give", "to")).toContain("Zoe");
  const coins = server.store.characters.allOf("guild").map(({ creature }) => [creature.name, creature.coins]);
  expect(Object.fromEntries(coins)).toMatchObject({ Leo: 3, Zoe: 2 });
});

test("autocomplete offers what is legal now, with the chance to hit", async () => {
  const server = await TestServer.after(SKIRMISH);
  expect(await server.suggestions("ana", "attack", "target")).toEqual([expect.stringMatching(/^Goblin \(\d+%\)$/)]);
  expect(await server.suggestions("ana", "move", "to", { to: "d" })).toEqual(expect.arrayContaining(["D1", "D4"]));
  expect(await server.suggestions("bo", "attack", "target")).toEqual([]);
});

test.each(GAMES)("%s: every option's autocomplete answers in every phase", async (game) => {
  const server = new TestServer();
  const all = () =>
    Promise.all(
      COMMANDS.flatMap(({ name, options }) =>
        Object.keys(options).map(async (option) => (await server.suggestions("gm", name, option)).length),
      ),
    );
  const lengths = await all();
  for (const line of [`gm: /combat new rules:${game} \n gm: /join \n ana: /join`, "gm: /combat end"]) {
    await server.play(line);
    lengths.push(...(await all()));
  }
  expect(Math.max(...lengths)).toBe(25);
});
