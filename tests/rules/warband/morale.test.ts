import { describe, expect, it } from "vitest";
import { cast, WarbandFight } from "./setup.ts";

const FACTIONS = ["Golem", "Soldier", "Ranger", "Reaver", "Imp", "Monk"];

describe("W2: morale", () => {
  it.each([1, 2, 3, 4, 5, 6])("is counted at the start, for %i factions", (count) => {
    const fight = new WarbandFight().team("ana", ...FACTIONS.slice(0, count)).team("bo", "Mage");
    expect(fight.lives("Golem")).toEqual([20]);
    expect(fight.start().lives("Golem")).toEqual([[21, 20, 19, 18, 17, 16][count - 1]]);
  });

  it("leaves everyone 1 life, and the reserve out of it", () => {
    const fight = new WarbandFight().team("ana", ...FACTIONS).team("bo", "Mage Mag", "Imp Spare reserve");
    expect(fight.start().lives("Imp", "Ranger", "Mag")).toEqual([1, 1, 5]);
  });

  it("is foretold at each join", () => {
    expect(new WarbandFight().team("ana", ...FACTIONS.slice(0, 3)).told).toMatch(
      /strength 8 of 30.\n↳ 3 factions.*1 less life/,
    );
  });

  it("does not move the maximum: a penalty can be healed, and the bonus cannot", () => {
    const fight = new WarbandFight().team("ana", "Mage Mag", "Ranger", "Reaver").team("bo", "Soldier Sol").start();
    expect(fight.do(cast("Mag", "Salve")).lives("Mag")).toEqual([4]);
    expect(
      fight
        .until("Mag")
        .do(cast("Mag", "Salve", "Sol"))
        .lives("Sol"),
    ).toEqual([6]);
    expect(
      fight
        .set("Sol", { life: 4 })
        .until("Mag")
        .do(cast("Mag", "Salve", "Sol"))
        .lives("Sol"),
    ).toEqual([5]);
  });
});
