import { expect, test } from "vitest";
import { Club } from "../support/table.ts";
import { RIVALS } from "./scripts.ts";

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
  const club = await Club.after(RIVALS);
  const { last } = club.table.ledger;
  expect((await club.play(`gm: ${line}`)).cards[0]?.ping?.users).toEqual(["ana", "bo"]);
  for (const user of ["gm", "cy"]) expect(await club.refusal(`${user}: tap Agree`)).toContain("Nothing is waiting");
  await club.play("ana: /consent choice:yes");
  await club.refusal("ana: tap Agree");
  expect(club.table.ledger.last).toBe(last);
  await club.play("bo: tap Agree");
  expect(club.table.ledger.last).toBe(last + 1);
});

test("a host who does not play needs nobody", async () => {
  const club = await Club.after(`${RIVALS.replace("gm: /join", "cy: /join")} \n gm: /gm set who:Scout life:1`);
  expect(club.combatant("Scout")?.life).toBe(1);
});

test("a wish that the rules would refuse is put to nobody", async () => {
  const club = await Club.after(RIVALS);
  expect(await club.refusal("gm: /gm place who:Scout at:Z9")).toContain("Z9");
});

test("one no ends a request, and so does the fight's moving on", async () => {
  const club = await Club.after(`${RIVALS} \n gm: /combat end`);
  expect((await club.play("ana: tap Refuse")).heard).toContain("does not agree");
  await club.refusal("bo: /consent choice:yes");
  await club.play("gm: /combat end \n bo: tap Agree \n ana: /pass");
  expect(await club.refusal("ana: /consent choice:yes")).toContain("lapses");
});

test("the team that is skipped is not asked", async () => {
  const club = await Club.after(RIVALS);
  expect(club.awaited).toBe("ana");
  expect((await club.play("gm: /gm skip")).cards[0]?.ping?.users).toEqual(["bo"]);
  await club.play("bo: tap Agree");
  expect(club.awaited).not.toBe("ana");
});

test("joining a team needs its founder, and that request lapses at the start", async () => {
  const club = await Club.after(`${RIVALS.replace("gm: /combat start", "")}
    cy: /join character:Warden team:ana
    di: /join character:Druid team:bo`);
  expect(club.combatant("Warden")).toBeUndefined();
  await club.play("ana: /consent choice:yes \n gm: /combat start");
  expect(club.table.seat("Warden", "cy").owner).toBe("cy");
  await club.refusal("bo: /consent choice:yes");
  await club.play("gm: /combat end \n ana: /consent choice:yes \n bo: /consent choice:yes");
  expect(club.table.row.over).toBe(true);
});
