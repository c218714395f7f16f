import { describe, expect, it } from "vitest";
import { quest } from "../../../src/rules/quest/index.ts";
import { cast, QuestFight } from "./setup.ts";

/** The enemies go first, and the Viper is about to act. */
const againstViper = () => new QuestFight().join("Guard", "Ana").join("Guard", "Bo").spawn("Viper").start(true);
const asViper = () => new QuestFight().join("Viper", "Ana", "A1");

describe("a poisoned hero", () => {
  it("loses a life as each own turn begins, for so many turns", () => {
    const fight = againstViper().do(cast("Viper", "Venom", "Bo"));
    expect(fight.lives("Bo")).toEqual([4]);
    expect(fight.pass("Ana").told).toContain("Bo suffers from the poison and loses a life.");
    expect(fight.pass("Bo", "Viper", "Ana").lives("Bo")).toEqual([2]);
    expect(fight.pass("Bo", "Viper", "Ana").lives("Bo")).toEqual([2]);
  });

  it("loses no more for a correction in the middle of the turn", () => {
    expect(
      againstViper()
        .do(cast("Viper", "Venom", "Ana"))
        .life("Bo", 1)
        .lives("Ana"),
    ).toEqual([3]);
  });

  it("who faints of it does not act", () => {
    const fight = againstViper()
      .life("Ana", 1)
      .do(cast("Viper", "Venom", "Ana"));
    expect(fight.told).toContain("Ana suffers from the poison, loses a life and faints");
    expect(fight.awaited).toEqual(["Bo"]);
  });

  it("who is the last to faint loses the fight", () => {
    const fight = againstViper()
      .life("Bo", 0)
      .life("Ana", 1)
      .do(cast("Viper", "Venom", "Ana"));
    expect(fight.standing).toMatchObject({ phase: "over", winner: "enemies" });
  });
});

describe("a poisoned enemy", () => {
  it("loses a life as the phase begins, and no other whenever it then acts", () => {
    const fight = asViper()
      .spawn("Rat")
      .spawn("Troll", "Ug")
      .start()
      .do(cast("Ana", "Venom", "Ug"));
    expect([fight.lives("Ug"), fight.awaited]).toEqual([[2], ["Rat", "Ug"]]);
    expect(fight.pass("Ug", "Rat").lives("Ug")).toEqual([2]);
  });

  it("who faints of it cannot act out of order", () => {
    expect(
      asViper()
        .spawn("Troll", "Ug")
        .spawn("Rat")
        .start()
        .do(cast("Ana", "Venom", "Rat")).awaited,
    ).toEqual(["Ug"]);
  });

  it("suffers in a turn that is lost to a stun", () => {
    const fight = asViper().spawn("Troll", "Ug", "B1").start().do(cast("Ana", "Daze")).do(cast("Ana", "Venom"));
    expect([fight.lives("Ug"), fight.awaited]).toEqual([[2], ["Ana"]]);
  });

  it("who is the last to faint leaves the heroes the win", () => {
    const fight = asViper().spawn("Rat").start().do(cast("Ana", "Venom"));
    expect(fight.standing).toMatchObject({ phase: "aftermath", winner: "heroes" });
  });
});

it("the autopilot poisons an enemy whom it cannot yet attack", () => {
  expect(quest.choose(asViper().spawn("Troll", "Ug", "H1").start().state)).toEqual(cast("Ana", "Venom", "Ug"));
});
