import { describe, expect, it } from "vitest";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { quest } from "../../../src/rules/quest/index.ts";
import { english } from "../../support/test-fight.ts";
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
    const table = new QuestFight().join("Mage", "Ana", "A1").spawn("Rat", "Rat", "B1").start();
    table.do({ verb: "set", who: "Ana", values: { life: 1, potions: 1 } }).do(order, ...dice);
    expect(table.awaited).toEqual(["Rat"]);
    expect(table.refusal(pass("Ana"))).toBe("Ana cannot act now.");
  });

  it("is not spent by a refusal", () => {
    const table = twoAgainstTwo().start();
    table.refusal(move("Ana", "H6"));
    expect(table.awaited).toEqual(["Ana"]);
  });

  it("cannot be taken before the start, or in another hero's turn", () => {
    const table = twoAgainstTwo();
    expect(table.refusal(pass("Ana"))).toBe("Ana cannot act now.");
    expect(table.start().refusal(pass("Bo"))).toBe("Bo cannot act now.");
  });

  it("has none of the other games' verbs and options", () => {
    const table = twoAgainstTwo().start();
    expect(table.refusal({ verb: "concentrate", actor: "Ana" })).toContain("no `concentrate` in quest");
    expect(table.refusal({ verb: "attack", actor: "Ana", target: "Ug", aim: 1 })).toContain("no use for `aim`");
    expect(table.refusal({ verb: "spawn", enemy: "Rat", initiative: 0 })).toContain("no use for `initiative`");
  });
});

describe("Q8: the enemies' phase", () => {
  it("follows the heroes, in spawn order, and ends the round", () => {
    const table = twoAgainstTwo().start();
    expect(table.turns(4)).toEqual(["Ana", "Bo", "Ug", "Rat"]);
    expect(table.standing).toMatchObject({ round: 2, active: "Ana" });
  });

  it("lets them act in any order, once each, and all go for one hero", () => {
    const table = twoAgainstTwo().start().pass("Ana", "Bo");
    expect(table.do(attack("Rat", "Ana"), ...HIT).awaited).toEqual(["Ug"]);
    expect(table.refusal(attack("Rat", "Bo"))).toBe("Rat cannot act now.");
    expect(table.do(attack("Ug", "Ana"), ...HIT).lives("Ana", "Bo")).toEqual([2, 4]);
  });

  it("includes one spawned in the heroes' phase, but not one spawned in its own", () => {
    const table = twoAgainstTwo().start().spawn("Rat", "Early").pass("Ana", "Bo").spawn("Rat", "Late");
    expect(table.turns(9)).toEqual(["Ug", "Rat", "Early", "Ana", "Bo", "Ug", "Rat", "Early", "Late"]);
  });
});

describe("Q9: surprise", () => {
  it("has the enemies open every round", () => {
    const table = twoAgainstTwo().start(true);
    expect(table.turns(3)).toEqual(["Ug", "Rat", "Ana"]);
    expect(table.standing.round).toBe(1);
    expect(table.pass("Bo").standing).toMatchObject({ round: 2, active: "Ug" });
    expect(table.told).toContain("Round 2");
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
    const table = twoAgainstTwo().start().pass("Ana", "Bo", "Ug").do(order);
    expect(table.standing).toMatchObject({ round: 2, active: "Ana" });
  });

  it("stays with the active one if somebody earlier is removed", () => {
    const table = twoAgainstTwo().start().pass("Ana").do({ verb: "remove", who: "Ana" });
    expect(table.turns(4)).toEqual(["Bo", "Ug", "Rat", "Bo"]);
  });

  it("never names the fallen as next up", () => {
    const table = twoAgainstTwo().start().life("Bo", 0).life("Ug", 0).pass("Ana");
    expect(quest.cue(table.state, CHANNEL).map(english.plain)).toEqual(["It is Rat’s turn."]);
  });

  it("goes on to a latecomer who is the only one left", () => {
    const table = new QuestFight().join("Guard", "Ana").spawn("Rat").start().join("Guard", "Bo", "B1", {}, 1, 1);
    expect(table.life("Ana", 0).turns(2)).toEqual(["Rat", "Bo"]);
  });

  it.each([
    ["Ana", { phase: "over", winner: "enemies" }],
    ["Rat", { phase: "aftermath", winner: "heroes" }],
  ])("ends when %s, the only one of a side, is removed", (who, standing) => {
    const table = new QuestFight().join("Guard", "Ana").spawn("Rat").start().do({ verb: "remove", who });
    expect(table.standing).toMatchObject({ ...standing, active: null });
  });
});
