import { describe, expect, it } from "vitest";
import { quest } from "../../../src/rules/quest/index.ts";
import { english, GM } from "../../support/test-fight.ts";
import { attack, cast, HIT, MISS, move, pass, potion, QuestFight } from "./setup.ts";

const twoAgainstTwo = () =>
  new QuestFight()
    .join("Guard", "Ana", "A1")
    .join("Guard", "Bo", "A2")
    .spawn("Troll", "Ug", "B1")
    .spawn("Rat", "Rat", "B2");

describe("Q4: a turn is one action", () => {
  it.each([
    ["a move", move("Ana", "A3"), []],
    ["an attack", attack("Ana"), MISS],
    ["a special ability", cast("Ana", "Shove"), []],
    ["a potion", potion("Ana"), []],
    ["passing", pass("Ana"), []],
  ])("ends with %s", (_, order, dice) => {
    const fight = new QuestFight().join("Mage", "Ana", "A1").spawn("Rat", "Rat", "B1").start();
    fight.do({ verb: "set", who: "Ana", values: { life: 1, potions: 1 } }).do(order, ...dice);
    expect(fight.awaited).toEqual(["Rat"]);
    expect(fight.refusal(pass("Ana"))).toBe("Ana cannot act now.");
  });

  it("is not spent by a refusal", () => {
    const fight = twoAgainstTwo().start();
    fight.refusal(move("Ana", "H6"));
    expect(fight.awaited).toEqual(["Ana"]);
  });

  it("cannot be taken before the start, or in another hero's turn", () => {
    const fight = twoAgainstTwo();
    expect(fight.refusal(pass("Ana"))).toBe("Ana cannot act now.");
    expect(fight.start().refusal(pass("Bo"))).toBe("Bo cannot act now.");
  });

  it("has none of the other games' verbs and options", () => {
    const fight = twoAgainstTwo().start();
    expect(fight.refusal({ verb: "concentrate", actor: "Ana" })).toContain("no concentrate in quest");
    expect(fight.refusal({ verb: "attack", actor: "Ana", target: "Ug", aim: 1 })).toContain("no use for aim");
    expect(fight.refusal({ verb: "spawn", enemy: "Rat", initiative: 0 })).toContain("no use for initiative");
  });
});

describe("Q8: the enemies' phase", () => {
  it("follows the heroes, in spawn order, and ends the round", () => {
    const fight = twoAgainstTwo().start();
    expect(fight.turns(4)).toEqual(["Ana", "Bo", "Ug", "Rat"]);
    expect(fight.standing).toMatchObject({ round: 2, active: "Ana" });
  });

  it("lets them act in any order, once each, and all go for one hero", () => {
    const fight = twoAgainstTwo().start().pass("Ana", "Bo");
    expect(fight.do(attack("Rat", "Ana"), ...HIT).awaited).toEqual(["Ug"]);
    expect(fight.refusal(attack("Rat", "Bo"))).toBe("Rat cannot act now.");
    expect(fight.do(attack("Ug", "Ana"), ...HIT).lives("Ana", "Bo")).toEqual([2, 4]);
  });

  it("includes one spawned in the heroes' phase, but not one spawned in its own", () => {
    const fight = twoAgainstTwo().start().spawn("Rat", "Early").pass("Ana", "Bo").spawn("Rat", "Late");
    expect(fight.turns(9)).toEqual(["Ug", "Rat", "Early", "Ana", "Bo", "Ug", "Rat", "Early", "Late"]);
  });
});

describe("Q9: surprise", () => {
  it("has the enemies open every round", () => {
    const fight = twoAgainstTwo().start(true);
    expect(fight.turns(3)).toEqual(["Ug", "Rat", "Ana"]);
    expect(fight.standing.round).toBe(1);
    expect(fight.pass("Bo").standing).toMatchObject({ round: 2, active: "Ug" });
    expect(fight.told).toContain("Round 2");
  });
});

describe("the order of turns, when somebody drops out", () => {
  it.each([
    ["is removed", { verb: "remove", who: "Ana" }],
    ["leaves", { verb: "leave", user: { id: "ana", name: "ana" } }],
    ["is skipped", { verb: "skip" }],
    ["falls", { verb: "set", who: "Ana", values: { life: 0 } }],
  ] as const)("goes to the next one if the active hero %s", (_, order) => {
    expect(twoAgainstTwo().start().do(order).standing).toMatchObject({ round: 1, active: "Bo" });
  });

  it.each([
    ["is removed", { verb: "remove", who: "Rat" }],
    ["is skipped", { verb: "skip" }],
    ["falls", { verb: "set", who: "Rat", values: { life: 0 } }],
  ] as const)("begins one new round if the last in order %s", (_, order) => {
    const fight = twoAgainstTwo().start().pass("Ana", "Bo", "Ug").do(order);
    expect(fight.standing).toMatchObject({ round: 2, active: "Ana" });
  });

  it("stays with the active one if somebody earlier is removed", () => {
    const fight = twoAgainstTwo().start().pass("Ana").do({ verb: "remove", who: "Ana" });
    expect(fight.turns(4)).toEqual(["Bo", "Ug", "Rat", "Bo"]);
  });

  it("never names the fallen as next up", () => {
    const fight = twoAgainstTwo().start().life("Bo", 0).life("Ug", 0).pass("Ana");
    expect(quest.cue(fight.state, GM).map(english.plain)).toEqual(["Rat’s turn."]);
  });

  it("goes on to a latecomer who is the only one left", () => {
    const fight = new QuestFight().join("Guard", "Ana").spawn("Rat").start().join("Guard", "Bo", "B1", {}, 1, 1);
    expect(fight.life("Ana", 0).turns(2)).toEqual(["Rat", "Bo"]);
  });

  it.each([
    ["Ana", { phase: "over", winner: "enemies" }],
    ["Rat", { phase: "aftermath", winner: "heroes" }],
  ])("ends when %s, the only one of a side, is removed", (who, standing) => {
    const fight = new QuestFight().join("Guard", "Ana").spawn("Rat").start().do({ verb: "remove", who });
    expect(fight.standing).toMatchObject({ ...standing, active: null });
  });
});
