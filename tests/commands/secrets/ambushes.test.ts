import { expect, test } from "vitest";
import { fileOf, TestServer } from "../../support/test-server.ts";
import { DUEL, SKIRMISH } from "../scripts.ts";

const LOBBY = `
  gm: /combat new rules:seals map:8x6
  ana: /join character:Shieldbearer name:Ana at:B2`;

const facingOf = ({ fight }: TestServer, who: string) =>
  fight.sceneFor(null).figures.find(({ name }) => name === who)?.facing;

test("the GM turns somebody without moving them, so that they are struck from behind", async () => {
  const server = await TestServer.after(DUEL);
  expect((await server.play("gm: /gm place who:Brigand facing:H2")).heard).toContain("now faces east");
  expect(server.combatant("Brigand")?.at).toBe("C2");
  expect((await server.play("ana: /attack")).heard).toMatch(/ambush/i);
});

test.each(["h 2", "Ĥ2"])("a facing takes a place in any spelling that `at` does: %s", async (place) => {
  const server = await TestServer.after(DUEL);
  await server.play(`gm: /gm place who:Brigand facing:${place}`);
  expect(facingOf(server, "Brigand")).toBe(0);
});

test.each(["Lurker", "K9"])("a move up to the hidden %s is kept out of the running fight's record", async (name) => {
  const server = await TestServer.after(`${SKIRMISH}
    gm: /spawn enemy:Goblin name:${name} at:H6 hidden:true
    ana: /pass
    bo: /pass
    gm: /move as:Goblin to:${name}`);
  const record = fileOf(await server.play("ana: /combat export"));
  expect(record).toContain("Warrior");
  expect(record).not.toContain(name);
});

test("a facing that is set before the start holds at the start, and in a rematch", async () => {
  const server = await TestServer.after(`${LOBBY}
    gm: /spawn enemy:Brigand at:E2
    gm: /spawn enemy:Brigand name:Chief at:G2
    gm: /gm place who:Brigand at:D2 facing:Chief
    gm: /combat start`);
  expect([facingOf(server, "Brigand"), facingOf(server, "Chief")]).toEqual([0, 180]);
  await server.play("gm: /combat end \n gm: /combat rematch \n gm: /combat start");
  expect(facingOf(server, "Brigand")).toBe(0);
});

test("a facing that cannot be taken is refused, and moves nobody", async () => {
  const server = await TestServer.after(`${DUEL} \n gm: /spawn enemy:Brigand name:Lurker hidden:true`);
  expect(await server.refusal("gm: /gm place who:Ana")).toContain("Say where");
  expect(await server.refusal("gm: /gm place who:Ana at:A1 facing:A1")).toContain("stands there");
  expect(await server.refusal("gm: /gm place who:Ana at:A1 facing:Z9")).toContain("Z9");
  expect(await server.refusal("gm: /gm place who:Ana facing:Lurker")).toContain("Choose a place");
  expect((await server.play("gm: /gm place who:Lurker facing:Ana")).heard).toBe("");
  expect(await (await TestServer.after(SKIRMISH)).refusal("gm: /gm place who:Ana facing:C3")).toContain("facing");
});

test.each(["", "hidden:true"])("with surprise, a lone enemy (%s) opens with an ambush from behind", async (hidden) => {
  const server = await TestServer.after(`${LOBBY}
    gm: /spawn enemy:Brigand at:B3 initiative:-9 ${hidden}
    gm: /combat start surprise:true`);
  expect((await server.play("gm: /attack")).heard).toMatch(/ambush/i);
});

test("an encounter opens with its surprise and facings, and is saved with them", async () => {
  const server = new TestServer();
  const pack = `
pack: lane
open: true
rules: seals
maps: [{ name: Lane, rows: ["H.....", "......"] }]
encounters:
  - { name: Cutpurses, map: Lane, surprise: true, enemies: [{ enemy: Brigand, at: C1, facing: F1 }] }`;
  await server.upload("admin", "pack import", "lane.yaml", pack);
  await server.play(
    "admin: /combat new rules:seals encounter:Cutpurses difficulty:off \n ana: /join character:Shieldbearer",
  );
  await server.play("admin: /pack save-encounter name:Again pack:copy");
  const saved = fileOf(await server.run("admin", "pack export", { name: "copy", format: "json" }));
  expect(saved).toMatch(/"facing":"F1".*"surprise":true/);
  await server.play("admin: /gm auto mode:off \n admin: /combat start");
  expect([facingOf(server, "Brigand"), facingOf(server, "Shieldbearer")]).toEqual([0, 180]);
  expect((await server.play("admin: /gm auto mode:on")).heard).toMatch(/ambush/i);
});
