import { describe, expect, it } from "vitest";
import { attack, cast, HIT, potion, QuestFight } from "./setup.ts";

/** Ug has just struck Bo down, and it is Ana's turn. */
function boFaints(houseRules: string[] = []): QuestFight {
  const table = new QuestFight({ houseRules }).join("Porter", "Ana", "A1").join("Guard", "Bo", "A2");
  table.join("Medic", "Cy", "A3").spawn("Troll", "Ug", "B2").life("Bo", 1).start(true);
  return table.do(attack("Ug", "Bo"), ...HIT);
}

describe("Q10: fainting", () => {
  it("comes with the last life, and costs every turn", () => {
    const table = boFaints();
    expect(table.told).toContain("Bo faints!");
    expect(table.get("Bo")).toMatchObject({ life: 0, down: true, at: "A2" });
    expect(table.turns(5)).toEqual(["Ana", "Cy", "Ug", "Ana", "Cy"]);
  });

  it("is the same for an enemy", () => {
    const table = boFaints()
      .spawn("Rat", "Rat", "B1")
      .do(attack("Ana", "Rat"), ...HIT);
    expect(table.told).toContain("Rat faints!");
    expect(table.turns(2)).toEqual(["Cy", "Ug"]);
    expect(table.refusal(attack("Ana", "Rat"))).toContain("nobody harms the fainted");
  });

  it("keeps attacks and harmful abilities away", () => {
    const table = boFaints().pass("Ana", "Cy");
    expect(table.refusal(attack("Ug", "Bo"))).toContain("nobody harms the fainted");
    expect(table.refusal(cast("Ug", "Daze", "Bo"))).toContain("nobody harms the fainted");
    expect(table.offered("Ug", "attack")).toEqual(["Ana", "Cy"]);
    expect(table.do(cast("Ug", "Blast", "A2")).lives("Ana", "Bo", "Cy")).toEqual([3, 0, 1]);
  });

  it("cannot be healed until the fight is decided", () => {
    const table = boFaints();
    expect(table.refusal(potion("Ana", "Bo"))).toContain("cannot be healed until");
    expect(table.pass("Ana").refusal(cast("Cy", "Salve", "Bo"))).toContain("cannot be healed until");
  });

  it("takes no more than the lives that are left", () => {
    const table = new QuestFight().join("Mage", "Ana", "A1").spawn("Rat", "Rat", "B1").start();
    expect(table.do(cast("Ana", "Dart")).lives("Rat")).toEqual([0]);
  });
});

describe("Q10's house rule: healing wakes a hero", () => {
  it("in time for a turn that is still to come", () => {
    const table = boFaints(["healing-wakes"]).do(potion("Ana", "Bo"));
    expect(table.lives("Bo")).toEqual([2]);
    expect(table.awaited).toEqual(["Bo"]);
  });

  it("but gives back no turn that has gone by", () => {
    const table = boFaints(["healing-wakes"])
      .pass("Ana")
      .do(cast("Cy", "Salve", "Bo"));
    expect(table.turns(3)).toEqual(["Ug", "Ana", "Bo"]);
  });

  it("and never an enemy", () => {
    const table = boFaints(["healing-wakes"]).spawn("Rat", "Rat", "C2").life("Rat", 0).pass("Ana", "Cy");
    expect(table.refusal(potion("Ug", "Rat"))).toContain("cannot be healed");
  });
});
