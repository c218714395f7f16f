import { expect, test } from "vitest";
import { markdownOf } from "../../src/discord/markdown.ts";
import { levelsOf } from "../../src/engine/simulation.ts";
import { addTrial, noTrial, runTrial } from "../../src/engine/trial.ts";
import { sized } from "../support/length.ts";
import { fitExactly } from "../support/rough-fits.ts";
import { fileOf, TestServer } from "../support/test-server.ts";
import { verifyRecord } from "../support/verify.ts";

const LONE = "gm: /combat new encounter:The Dragon's Hoard difficulty:normal \n ana: /join character:Warrior";

const enemiesIn = ({ fight: { rules, state } }: TestServer) =>
  rules.report(state).combatants.flatMap(({ name, life }) => (name === "Warrior" ? [] : `${name} ${life}`));

async function forecastAfter(server: TestServer, line: string): Promise<string | undefined> {
  const changes = await server.publishedBy(() => server.play(line));
  const lobby = changes.at(-1) ?? expect.unreachable();
  const late = await server.runInApp(async (app) => app.changes.publish(lobby));
  const forecast = late.find(({ answers }) => answers === lobby.id)?.forecast;
  return forecast && markdownOf(forecast);
}

/** What 500 fights come to, once they are fitted and started. */
async function playedOut(encounter: string, difficulty: string, heroes: readonly string[]) {
  const server = await TestServer.after(`gm: /combat new encounter:${encounter} difficulty:${difficulty}`);
  for (const hero of heroes) await server.play(`ana: /join character:${hero}`);
  fitExactly();
  await server.play("gm: /combat start");
  const { rules, state, level } = server.fight;
  const sum = noTrial();
  while (sum.fights < 500) {
    addTrial(sum, runTrial(rules, JSON.stringify(state), levelsOf(rules, state, level), 100, 1_000_000 + sum.fights));
  }
  return { chance: sum.wins / sum.fights, rounds: sum.rounds / sum.fights, down: sum.turnsDown / sum.turns };
}

const PROMISES = [
  ["The Dragon's Hoard", "normal", ["Warrior"], 0.7, 15],
  ["Goblin Ambush", "hard", ["Archer", "Healer"], 0.45, 15],
  ["The Toll Bridge", "normal", ["Warrior", "Archer", "Healer", "Wizard", "Knight", "Rogue"], 0.7, 15],
  ["Brigands at the Ford", "hard", ["Duellist"], 0.45, 13],
  ["The Corsair's Landing", "normal", ["Shieldbearer"], 0.7, 13],
] as const;

test.each(PROMISES.slice(0, sized(1, PROMISES.length)))(
  "%s on %s is won by %s as often as is promised, and does not drag",
  async (encounter, difficulty, heroes, promised, most) => {
    const { chance, rounds } = await playedOut(encounter, difficulty, heroes);
    expect(Math.abs(chance - promised)).toBeLessThanOrEqual(0.1);
    expect(rounds).toBeLessThanOrEqual(most);
  },
);

test("an easy quest is short, keeps the heroes on their feet, and can still be lost", async () => {
  const { chance, rounds, down } = await playedOut("The Toll Bridge", "easy", ["Wizard", "Rogue"]);
  expect(chance).toBeGreaterThanOrEqual(0.8);
  expect(chance).toBeLessThanOrEqual(0.97);
  expect(rounds).toBeLessThanOrEqual(8.5);
  expect(down).toBeLessThanOrEqual(0.1);
});

test.each(sized(["Pistoleer"], ["Pistoleer", "Shieldbearer"]))(
  "a lone %s meets a Yeti with a third of its life or more",
  async (hero) => {
    const server = await TestServer.after(`
    gm: /combat new encounter:The Yeti's Pass difficulty:easy
    ana: /join character:${hero}`);
    fitExactly();
    await server.play("gm: /combat start");
    expect(server.combatant("Giant Yeti")?.life).toBeGreaterThanOrEqual(46 / 3);
  },
);

test("a fit keeps the boss, says what it changed, is the same each time, and one undo takes it back", async () => {
  const server = await TestServer.after(LONE);
  const written = enemiesIn(server);
  const { heard } = await server.play("gm: /combat start");
  expect(heard).toMatch(/Fitted to a party of 1: normal.*Changed: .*Dragon \(.*(Life|Attack) \d.*begins/s);
  const fitted = enemiesIn(server);
  expect(fitted[0]).toMatch(/^Dragon/);

  await server.play("gm: /undo");
  expect([server.fight.standing.phase, enemiesIn(server)]).toEqual(["setup", written]);
  expect(enemiesIn(await TestServer.after(`${LONE} \n gm: /combat start`))).toEqual(fitted);
  await server.play("gm: /combat start");
  expect(verifyRecord(fileOf(await server.play("gm: /combat end \n gm: /combat export"))).commands).toBe(8);
});

test("a party too weak for an encounter meets fewer of its enemies", async () => {
  const server = await TestServer.after("gm: /combat new encounter:Goblin Ambush difficulty:easy \n ana: /join");
  expect((await server.play("gm: /combat start")).heard).toMatch(/Staying away: .*Goblin [\d, ]*5/);
});

test("a party too strong for an encounter meets more of its enemies", async () => {
  const server = await TestServer.after("gm: /combat new difficulty:hard \n gm: /spawn enemy:Goblin count:2");
  for (const hero of ["Warrior", "Knight", "Rogue"]) await server.play(`ana: /join character:${hero}`);
  expect((await server.play("gm: /combat start")).heard).toMatch(/Goblin 3.*Goblin 4/);
});

test("a start that waits for its fit is finished after a restart, with its surprise", async () => {
  const server = await TestServer.after(LONE);
  const start = { kind: "command", name: "combat start", options: { surprise: true } } as const;
  expect((await server.dispatcher.answer(server.caller("gm"), start)).awaitsAutopilot).toBe(true);
  server.now += 60_000;
  await server.runInApp((app) => app.reminders.sendDue());
  expect(server.fight.standing).toMatchObject({ phase: "fight", active: "Dragon" });
});

test("neither a forecast nor a fit gives a hidden enemy away", async () => {
  const opening = "gm: /combat new \n gm: /spawn enemy:Goblin count:2";
  const [plain, ambush] = [await TestServer.after(opening), await TestServer.after(opening)];
  await ambush.play("gm: /spawn enemy:Dragon name:Lurker hidden:true at:L1");
  const forecast = await forecastAfter(plain, "ana: /join");
  expect(forecast).toMatch(/novice party wins about \*\*\d+ in 10/);
  expect(await forecastAfter(ambush, "ana: /join")).toBe(forecast);
  expect(await forecastAfter(ambush, "gm: tap Fit it to us")).toBeUndefined();
  expect((await ambush.play("gm: /combat start")).heard).not.toMatch(/Lurker|Dragon|🐉/);
});

test("an encounter picked by a tap is easy, where healing wakes, and a rematch is too", async () => {
  const server = await TestServer.after(`
    gm: /combat new
    gm: tap Goblin Ambush
    ana: /join character:Warrior
    bo: /join character:Healer
    gm: tap Start
    gm: /gm set who:Healer life:0
    gm: /gm place who:Warrior at:B5
    gm: /gm place who:Healer at:B4
    ana: /use what:potion target:Healer`);
  expect(server.combatant("Healer")?.life).toBe(2);
  expect((await server.play("gm: /combat end \n gm: tap Rematch")).heard).toContain("fitted to your party: easy");
});

test("a level that the GM has chosen stays", async () => {
  const server = await TestServer.after(`${LONE} \n gm: /gm auto mode:on level:skilled`);
  expect((await server.play("gm: /combat start")).heard).toContain("enemies: skilled");
});

test("warband has no difficulty, and says so", async () => {
  expect(await new TestServer().refusal("gm: /combat new rules:warband difficulty:easy")).toContain("difficulty");
});

test("odds say whose play they assume, and when the sides cannot meet", async () => {
  const server = await TestServer.after("gm: /combat new map:5x4 \n ana: /join at:A1 \n gm: /spawn enemy:Goblin at:E1");
  expect((await server.play("gm: /combat odds")).text).toContain("heroes: novice, enemies: skilled");
  expect((await server.play("gm: /gm terrain at:C1:C4 \n gm: /combat odds")).text).toContain("cannot reach each other");
});
