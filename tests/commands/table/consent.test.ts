import { expect, test } from "vitest";
import { nudgeTimeOf } from "../../../src/fights/deadlines.ts";
import { TestServer } from "../../support/test-server.ts";
import { RIVALS } from "../scripts.ts";

test.each([
  "/undo",
  "/combat end",
  "/spawn enemy:Ghoul",
  "/gm set who:Scout life:1",
  "/gm place who:Scout at:A3",
  "/gm remove who:Scout",
  "/gm auto mode:on",
  "/gm handover to:cy",
])("a host who plays needs every other team for %s", async (line) => {
  const server = await TestServer.after(RIVALS);
  const { last } = server.fight.details.head;
  expect((await server.play(`gm: ${line}`)).messages[0]?.ping?.users).toEqual(["ana", "bo"]);
  for (const user of ["gm", "cy"]) expect(await server.refusal(`${user}: tap Agree`)).toContain("Nothing is waiting");
  await server.play("ana: /consent choice:yes");
  await server.refusal("ana: tap Agree");
  expect(server.fight.details.head.last).toBe(last);
  await server.play("bo: tap Agree");
  expect(server.fight.details.head.last).toBe(last + 1);
});

test("a host who does not play needs nobody", async () => {
  const server = await TestServer.after(`${RIVALS.replace("gm: /join", "cy: /join")} \n gm: /gm set who:Scout life:1`);
  expect(server.combatant("Scout")?.life).toBe(1);
});

test("a wish that the rules would refuse is put to nobody", async () => {
  const server = await TestServer.after(RIVALS);
  expect(await server.refusal("gm: /gm place who:Scout at:Z9")).toContain("Z9");
});

test("one no ends a request, and so does the fight's moving on", async () => {
  const server = await TestServer.after(`${RIVALS} \n gm: /combat end`);
  expect((await server.play("ana: tap Refuse")).heard).toContain("does not agree");
  await server.refusal("bo: /consent choice:yes");
  await server.play("gm: /combat end \n bo: tap Agree \n ana: /pass");
  expect(await server.refusal("ana: /consent choice:yes")).toContain("lapses");
});

test("the team that is skipped is not asked", async () => {
  const server = await TestServer.after(RIVALS);
  expect(server.awaited).toBe("ana");
  expect((await server.play("gm: /gm skip")).messages[0]?.ping?.users).toEqual(["bo"]);
  await server.play("bo: tap Agree");
  expect(server.awaited).not.toBe("ana");
});

test("joining a team needs its founder, and that request lapses at the start", async () => {
  const server = await TestServer.after(`${RIVALS.replace("gm: /combat start", "")}
    cy: /join character:Warden team:ana
    di: /join character:Druid team:bo`);
  expect(server.combatant("Warden")).toBeUndefined();
  await server.play("ana: /consent choice:yes \n gm: /combat start");
  expect(server.fight.seat("Warden", "cy").owner).toBe("cy");
  await server.refusal("bo: /consent choice:yes");
  await server.play("gm: /combat end \n ana: /consent choice:yes \n bo: /consent choice:yes");
  expect(server.fight.row.over).toBe(true);
});

test("a request that is refused by the time that silence grants it lapses for good", async () => {
  const server = new TestServer();
  const pack =
    "{ pack: imps, open: true, rules: warband, creatures: [{ name: Zzyx, life: 2, value: 2, defence: 2, speed: 2, faction: elf }] }";
  expect((await server.upload("admin", "pack import", "imps.yaml", pack)).ok).toBe(true);
  await server.play(`${RIVALS} \n gm: /spawn enemy:Zzyx \n admin: /pack remove name:imps`);
  expect(nudgeTimeOf(server.fight)).not.toBeNull();
  server.now += 25 * 3600_000;
  expect([await server.reminders(), nudgeTimeOf(server.fight)]).toEqual([[], null]);
});
