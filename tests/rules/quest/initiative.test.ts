import { describe, expect, it } from "vitest";
import { pass, QuestFight } from "./setup.ts";

const trio = (fight = new QuestFight()) =>
  fight.join("Guard", "Ana").join("Guard", "Bo").join("Guard", "Cy").spawn("Rat");

describe("Q2: initiative", () => {
  it("is 2d6 for each hero in joining order, highest first, and enemies do not roll", () => {
    const fight = trio().do({ verb: "start" }, 1, 2, 6, 5, 4, 4);
    expect(fight.told).toContain("Bo (6+5=11)");
    expect(fight.turns(4)).toEqual(["Bo", "Cy", "Ana", "Rat"]);
  });

  it("gives a tie to whoever joined first", () => {
    expect(trio().do({ verb: "start" }, 1, 1, 1, 6, 4, 3).turns(3)).toEqual(["Bo", "Cy", "Ana"]);
  });

  it("is rolled once a fight", () => {
    const fight = trio().do({ verb: "start" }, 1, 2, 6, 5, 4, 4);
    expect(fight.turns(8).slice(4)).toEqual(["Bo", "Cy", "Ana", "Rat"]);
    expect(fight.refusal({ verb: "start" })).toContain("already started");
  });

  it("has a latecomer roll on entry, and first act in the next round", () => {
    const fight = trio().do({ verb: "start" }, 6, 6, 3, 3, 1, 1).join("Guard", "Di", "B1", {}, 4, 4);
    expect(fight.turns(9)).toEqual(["Ana", "Bo", "Cy", "Rat", "Ana", "Di", "Bo", "Cy", "Rat"]);
  });

  it("keeps a latecomer waiting even if the heroes' phase has not yet begun", () => {
    const fight = new QuestFight().join("Guard", "Ana").spawn("Rat").start(true).join("Guard", "Bo", "B1", {}, 6, 6);
    expect(fight.turns(5)).toEqual(["Rat", "Ana", "Rat", "Bo", "Ana"]);
  });

  it("is rolled again each round under the house rule", () => {
    const fight = trio(new QuestFight({ houseRules: ["reroll-initiative"] })).start();
    fight.pass("Ana", "Bo", "Cy").do(pass("Rat"), 1, 1, 2, 2, 3, 3);
    expect(fight.turns(3)).toEqual(["Cy", "Bo", "Ana"]);
  });
});

describe("Q3: Fury", () => {
  it("goes before the highest roll, and still rolls", () => {
    const fight = new QuestFight()
      .join("Guard", "Ana")
      .join("Brute", "Bo")
      .spawn("Rat")
      .do({ verb: "start" }, 6, 6, 1, 1);
    expect(fight.turns(2)).toEqual(["Bo", "Ana"]);
  });

  it("orders several among themselves by the dice, then by joining", () => {
    const fight = new QuestFight().join("Guard", "Ana").join("Brute", "Bo").join("Brute", "Cy").join("Brute", "Di");
    fight.spawn("Rat").do({ verb: "start" }, 6, 6, 1, 1, 2, 2, 1, 1);
    expect(fight.turns(4)).toEqual(["Cy", "Bo", "Di", "Ana"]);
  });

  it("does not go before enemies who surprise the party", () => {
    expect(new QuestFight().join("Brute", "Ana").spawn("Rat").start(true).turns(2)).toEqual(["Rat", "Ana"]);
  });
});
