import { expect, test } from "vitest";
import { Context } from "../../../src/commands/core/context.ts";
import { type Route, routesOf } from "../../../src/rules/seals/movement/routes.ts";
import { choicesOf } from "../../../src/views/message.ts";
import { tableOf } from "../../../src/web/table/table.ts";
import { IN_THIS_THREAD } from "../../../src/workers/jobs.ts";
import { AMONG_59, DRUIDS, ENDLESS_SEAL, HEAVY_INPUTS, type HeavyInput } from "../../support/heavy-inputs.ts";
import { fileOf, TestServer } from "../../support/test-server.ts";
import { verifyRecord } from "../../support/verify.ts";

/** Plays an input's lines up to and with `/combat start`. */
async function started({ packs, lines }: HeavyInput, server = new TestServer()) {
  for (const { name, text } of packs) await server.upload("admin", "pack import", name, text);
  const script = lines.slice(0, lines.indexOf("/combat start") + 1).map((line) => `admin: ${line}`);
  return { server, reply: await server.play(script.join("\n")) };
}

/** A quest fight whose enemies' phase is too long to be played within a command. */
const CROWD = `
  gm: /combat new map:26x26
  ana: /join character:Knight name:Ana at:A1
  gm: /spawn enemy:Goblin count:59 at:Z26
  gm: /gm auto mode:on
  gm: /combat start`;

test("the autopilot casts a seal that costs nothing only while that changes something", async () => {
  const { server, reply } = await started(ENDLESS_SEAL);
  expect(reply.heard.match(/Smoke Bomb/g)).toHaveLength(1);
  expect(server.fight.awaited[0].name).toBe("Brawler");
});

test("nor does it strike again with a weapon that costs nothing and does nothing", async () => {
  const text = `{ pack: twig, rules: seals, weapons: [{ name: Twig, cost: 0, effects: [{ condition: soaked }] }],
    creatures: [{ name: Sprite, life: 5, actions: 0, attack: 0, weapons: [Twig] }] }`;
  const lines = [
    "/combat new rules:seals map:2x1",
    "/join",
    "/spawn enemy:Sprite initiative:99 attack:1",
    "/gm auto mode:on",
  ];
  const { server } = await started({
    name: "",
    packs: [{ name: "twig.yaml", text }],
    lines: [...lines, "/reactions block:never as:Shield", "/combat start"],
  });
  expect((await server.play("admin: /combat log")).text.match(/\(Twig\)/g)).toHaveLength(1);
});

test("a slow answer follows the player's own, and one undo takes back both", async () => {
  const server = await TestServer.after(CROWD);
  const { state } = server.fight;
  const reply = await server.play("ana: /pass");
  expect(reply).toMatchObject({
    awaitsAutopilot: true,
    choices: [],
    heard: expect.stringContaining("The bot is thinking"),
  });
  expect(reply.messages[0].ping).toBeUndefined();
  expect(await server.refusal("ana: /pass")).toContain("The bot is thinking");

  const last = (await server.autopilotAnswers()).at(-1);
  expect(last?.ping?.users).toEqual(["ana"]);
  expect(server.fight.standing).toMatchObject({ round: 2, active: "Ana" });
  expect((await server.play("gm: /undo")).heard).toContain("/pass");
  expect(server.fight.state).toEqual(state);
});

test("after a restart the unfinished answer is found, and the record holds", async () => {
  const server = await TestServer.after(`${CROWD} \n ana: /pass`);
  server.now += 5000;
  await server.runInApp((app) => app.reminders.sendDue());
  expect(server.awaited).toBe("ana");
  await server.play("gm: /combat end");
  expect(verifyRecord(fileOf(await server.play("gm: /combat export"))).commands).toBe(8);
});

test("turns that a command has overtaken are dropped", async () => {
  const server = await TestServer.after(`${CROWD} \n ana: /pass`);
  server.workers = {
    async run(guild, name, input) {
      server.workers = IN_THIS_THREAD;
      await server.play("gm: /undo");
      return IN_THIS_THREAD.run(guild, name, input);
    },
  };
  expect(await server.autopilotAnswers()).toEqual([]);
  expect(server.fight.standing).toMatchObject({ round: 1, active: "Ana" });
});

test("past its budget it hands back and says why, at the same point for the same seed", async () => {
  const played = async () => {
    const { server } = await started(DRUIDS);
    const told = (await server.autopilotAnswers()).map(({ text }) => text);
    expect(told.at(-1)).toContain("more thinking than the bot may spend");
    expect(server.fight.details.autopilot.mode).toBe("off");
    return told;
  };
  expect(await played()).toEqual(await played());
});

test("at the heaviest table the odds say that they would take too long, and a page gets only the best aims", async () => {
  const { server } = await started(AMONG_59);
  expect((await server.play("admin: /combat odds")).text).toContain("too large or too long to simulate");
  const { table } = tableOf(Context.of(server.dispatcher.services, server.caller("admin")), "player", 0);
  expect(JSON.stringify(table).length).toBeLessThan(3e6);
  const aims = (wanted: string) => table.aims.filter(({ verb }) => verb === wanted);
  expect(new Set(aims("cast").map(({ means }) => means)).size).toBe(24);
  expect(aims("cast").every(({ area }) => area?.length)).toBe(true);
  expect(new Set(aims("attack").map(({ at }) => JSON.stringify(at))).size).toBe(59);
  expect(table.controls.flatMap(choicesOf).map(({ label }) => label)).toContain("Cast…");
});

test("the ways through a crowd do not multiply, and still lead to every free hex", async () => {
  const { state } = (await started(AMONG_59)).server.fight;
  const routes = routesOf(state, state.combatants[0]);
  expect(routes).toHaveLength(26 * 26 - 60);
  const kept = (route?: Route): number => (route ? 1 + kept(route.earlier) : 0);
  expect(Math.max(...routes.map(kept))).toBeLessThan(100);
});

test("summoners whose decks would fill the memory are refused, and a few are not", async () => {
  const server = new TestServer();
  const [{ name, text }] = (HEAVY_INPUTS.at(-1) as HeavyInput).packs;
  await server.upload("admin", "pack import", name, text);
  await server.play("admin: /combat new rules:seals map:26x26 \n admin: /spawn enemy:Monster a count:2");
  expect(await server.refusal("admin: /spawn enemy:Monster a count:50")).toContain("more than 2 MB");
});

test("of two saves into one pack at once, neither is lost without a word", async () => {
  const server = await TestServer.after("admin: /combat new \n admin: /spawn enemy:Goblin life:9");
  const save = (name: string) => server.run("admin", "pack save-enemy", { who: "Goblin", name });
  const [first, second] = await Promise.all([save("Grim"), save("Grom")]);
  expect(first.ok).toBe(true);
  expect(second).toMatchObject({ ok: false, text: expect.stringContaining("has just changed the pack") });
});
