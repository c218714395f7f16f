import { expect, test } from "vitest";
import { byReach } from "../../../src/engine/game/reach.ts";
import { Wording } from "../../../src/views/words/wording.ts";
import { type Answer, GAMES, TestServer } from "../../support/test-server.ts";
import { DUEL, SKIRMISH } from "../scripts.ts";

const labelsOf = ({ choices }: Answer) => choices.map(({ label }) => label);
const tracesOf = ({ messages }: Answer) => messages.at(-1)?.picture?.traces ?? [];

test.each(GAMES)("%s: each turn is one message of at most 16 lines, with the map and the choices", async (game) => {
  const server = await TestServer.gathered(game);
  if (game !== "warband") await server.play("gm: /gm auto mode:on");
  let answer = await server.play("gm: /combat start");
  for (let turns = 0; turns < 60 && server.fight.standing.phase === "fight"; turns += 1) {
    const heard = answer.messages.filter((message) => !message.private);
    const { text, ping, picture, rows = [] } = heard.at(-1) ?? expect.unreachable();
    expect(text.split("\n").length + (ping ? 1 : 0), text).toBeLessThanOrEqual(16);
    expect([picture !== undefined, rows.length > 0]).toEqual([true, true]);
    expect(heard.slice(0, -1).filter((earlier) => earlier.picture ?? earlier.rows)).toEqual([]);
    answer = await server.move();
  }
});

test("an attack is one line with every die, and the next player sees their own life", async () => {
  const { heard } = await (await TestServer.after(SKIRMISH)).play("dice 6 5 4 1 \n ana: /attack");
  const [blow, , own] = heard.split("\n");
  expect(blow).toBe("🦁 Ana hits 👺 Goblin, who loses a life (🎲 6+5+4=15 vs 1).");
  expect(own).toBe("Round 1 · 🏹 Bo ❤️❤️❤️ · 🧪 1");
  expect(heard).toContain("Bo’s turn");
});

test("the enemies' moves are one line, and an arrow each", async () => {
  const server = await TestServer.after(`
    gm: /combat new map:20x6
    ana: /join character:Warrior at:A1
    gm: /spawn enemy:Goblin count:3 at:T3
    gm: /gm auto mode:on
    gm: /combat start`);
  const answer = await server.play("ana: /pass");
  expect(answer.heard.split("\n").filter((line) => line.includes("move"))).toEqual([
    expect.stringMatching(/Goblin 1, 2 and 3 move/),
  ]);
  expect(tracesOf(answer).map(({ kind }) => kind)).toEqual(["move", "move", "move"]);
});

test("a story too long for the screen starts in a message before it", async () => {
  const server = await TestServer.after(`
    gm: /combat new
    ana: /character create name:Tank from:Warrior
    ana: /character edit name:Tank life:99
    ana: /join character:Tank at:E5
    gm: /spawn enemy:Goblin count:20 at:E4 attack:9 stats:range=9
    gm: /gm auto mode:on
    gm: /combat start`);
  const { messages, heard } = await server.play("ana: /pass");
  expect(messages.map(({ rows }) => rows !== undefined)).toEqual([false, true]);
  expect(heard.match(/Goblin \d+ hits.*Tank/g)?.length).toBeGreaterThanOrEqual(15);
});

test.each([
  ["quest", "Warrior", "Goblin"],
  ["seals", "Brawler", "Brigand"],
])("%s: a hidden enemy's move leaves no arrow", async (game, hero, enemy) => {
  const server = await TestServer.after(`
    gm: /combat new rules:${game} map:12x8
    ana: /join character:${hero} at:A1
    gm: /spawn enemy:${enemy} name:Lurker at:L8 hidden:true ${game === "seals" ? "initiative:0" : ""}
    gm: /spawn enemy:${enemy} at:L1 ${game === "seals" ? "initiative:0" : ""}
    gm: /combat start
    ana: /pass`);
  if (server.fight.standing.active !== "Lurker") await server.play("gm: /pass");
  await server.play("gm: /move to:K8 as:Lurker");
  expect(tracesOf(await server.play("ana: /combat status"))).toEqual([]);
});

test("aims that reach the same enemies, or fewer of them, are one choice, which names them", async () => {
  const server = new TestServer();
  const { choices } = await server.play(`
    gm: /combat new map:8x6
    ana: /join character:Wizard at:A1
    bo: /join character:Knight at:C2
    gm: /spawn enemy:Goblin at:D2
    gm: /spawn enemy:Wolf at:D3
    dice 6 6 1 1
    gm: /combat start`);
  const fireballs = choices.filter(({ label }) => label.startsWith("Fireball"));
  expect(fireballs).toMatchObject([{ label: "Fireball → Goblin, Wolf", note: "1 damage (radius 1)" }]);
});

test.each([
  ["quest", "Archer", "Goblin", ""],
  ["seals", "Pistoleer", "Brigand", "initiative:0"],
])("%s: a shooter is offered getting in range, and stops there", async (game, hero, enemy, slow) => {
  const server = new TestServer();
  const start = await server.play(`
    gm: /combat new rules:${game} map:14x4
    ana: /join character:${hero} at:A2
    gm: /spawn enemy:${enemy} at:J2 ${slow}
    gm: /combat start`);
  expect(labelsOf(start)[0]).toBe(`Get in range of ${enemy}`);
  expect(labelsOf(start)).not.toContain(`Go to ${enemy}`);
  await server.tap("ana", start.choices[0]);
  expect(server.combatant(hero)?.at).toMatch(/^[B-F]/);
});

test("a move that gets no closer is offered as a way round, since a typed move up to that enemy is refused", async () => {
  const server = new TestServer();
  const start = await server.play(`
    gm: /combat new rules:quest map:6x4
    gm: /gm terrain at:B2:E3 kind:wall
    ana: /join character:Warrior at:A1
    bo: /join character:Healer at:B1
    gm: /spawn enemy:Goblin at:C1
    gm: /combat start`);
  expect(labelsOf(start)[0]).toBe("Go round to Goblin");
  expect(await server.refusal("ana: /move to:Goblin")).toContain("no way to get closer");
  await server.tap("ana", start.choices[0]);
  expect(server.combatant("Warrior")?.at).toMatch(/4$/);
});

test("an invisible ally hides nobody's attacks", async () => {
  const server = new TestServer();
  const answer = await server.play(`
    gm: /combat new map:8x6
    ana: /join character:Warrior at:A1
    gm: /spawn enemy:Goblin at:B1
    gm: /spawn enemy:Wolf at:H6 hidden:true
    gm: /combat start surprise:true`);
  expect(labelsOf(answer)).toContainEqual(expect.stringMatching(/^Attack Warrior/));
});

test("More… has what is rare, for each user their own", async () => {
  const server = await TestServer.after(DUEL);
  expect(labelsOf(await server.play("ana: tap More…")).join()).toBe(
    "Other ways…,Sheet,Map,Oops!,Let the bot play,Everything else…",
  );
  expect(labelsOf(await server.play("ana: tap Everything else…"))).toEqual(
    expect.arrayContaining(["Leave the fight", "Block: always"]),
  );
  await server.play("ana: tap Block: always \n ana: /pass \n dice 6 6");
  expect((await server.play("gm: /attack")).heard).toMatch(/block/i);
  expect(server.fight.standing.waitingFor).toBeNull();

  expect(labelsOf(await server.play("stranger: tap More…"))).toEqual(["Map"]);
  expect((await server.play("gm: tap More… \n gm: tap Undo \n gm: tap Yes")).heard).toContain("/attack");
});

test("a spell that spreads has its name in the fight's language", () => {
  const option = { action: { verb: "cast", actor: "Wizard", spell: "Fireball" } } as const;
  const [{ label }] = byReach("Fireball", [{ option, reached: [{ name: "Wolf" }] }]);
  expect(label && new Wording("de").plain(label)).toBe("Feuerball auf den Wolf");
});
