import { expect, it } from "vitest";
import { QuestFight } from "./setup.ts";

it.each([
  [["B2"], undefined],
  [["B2", "C1"], expect.stringContaining("do nothing")],
])("Q1: an area passes the corner of one wall, but not between two (%s)", (walls, refusal) => {
  const fight = new QuestFight().join("Wizard", "Ana", "D4").spawn("Rat", "Rat", "B1");
  for (const at of walls) fight.do({ verb: "terrain", kind: "wall", at });
  expect(fight.start().try({ verb: "cast", actor: "Ana", spell: "Fireball", target: "C2" })).toEqual(refusal);
});
