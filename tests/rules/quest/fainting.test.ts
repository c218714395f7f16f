import { describe, expect, it } from "vitest";
import { attack, cast, HIT, potion, QuestFight } from "./setup.ts";

/** Ug has just struck Bo down, and it is Ana's turn. */
function boFaints(houseRules: string[] = []): QuestFight {
  const fight = new QuestFight({ houseRules }).join("Porter", "Ana", "A1").join("Guard", "Bo", "A2");
  fight.join("Medic", "Cy", "A3").spawn("Troll", "Ug", "B2").life("Bo", 1).start(true);
  return fight.do(attack("Ug", "Bo"), ...HIT);
}

describe("Q10: fainting", () => {
  it("comes with the last life, and costs every turn", () => {
    const fight = boFaints();
    expect(fight.told).toContain("Bo, who loses a life and faints");
    expect(fight.get("Bo")).toMatchObject({ life: 0, down: true, at: "A2" });
    expect(fight.turns(5)).toEqual(["Ana", "Cy", "Ug", "Ana", "Cy"]);
  });

  it("is the same for an enemy", () => {
    const fight = boFaints()
      .spawn("Rat", "Rat", "B1")
      .do(attack("Ana", "Rat"), ...HIT);
    expect(fight.told).toContain("Rat, who loses a life and faints");
    expect(fight.turns(2)).toEqual(["Cy", "Ug"]);
    expect(fight.refusal(attack("Ana", "Rat"))).toContain("nobody harms the fainted");
  });

  it("keeps attacks and harmful abilities away", () => {
    const fight = boFaints().pass("Ana", "Cy");
    expect(fight.refusal(attack("Ug", "Bo"))).toContain("nobody harms the fainted");
    expect(fight.refusal(cast("Ug", "Daze", "Bo"))).toContain("nobody harms the fainted");
    expect(fight.offered("Ug", "attack")).toEqual(["Ana", "Cy"]);
    expect(fight.do(cast("Ug", "Blast", "A2")).lives("Ana", "Bo", "Cy")).toEqual([3, 0, 1]);
  });

  it("cannot be healed until the fight is decided", () => {
    const fight = boFaints();
    expect(fight.refusal(potion("Ana", "Bo"))).toContain("cannot be healed until");
    expect(fight.pass("Ana").refusal(cast("Cy", "Salve", "Bo"))).toContain("cannot be healed until");
  });

  it("takes no more than the lives that are left", () => {
    const fight = new QuestFight().join("Mage", "Ana", "A1").spawn("Rat", "Rat", "B1").start();
    expect(fight.do(cast("Ana", "Dart")).lives("Rat")).toEqual([0]);
  });
});

describe("Q10's house rule: healing wakes a hero", () => {
  it("in time for a turn that is still to come", () => {
    const fight = boFaints(["healing-wakes"]).do(potion("Ana", "Bo"));
    expect(fight.lives("Bo")).toEqual([2]);
    expect(fight.awaited).toEqual(["Bo"]);
  });

  it("but gives back no turn that has gone by", () => {
    const fight = boFaints(["healing-wakes"])
      .pass("Ana")
      .do(cast("Cy", "Salve", "Bo"));
    expect(fight.turns(3)).toEqual(["Ug", "Ana", "Bo"]);
  });

  it("and never an enemy", () => {
    const fight = boFaints(["healing-wakes"]).spawn("Rat", "Rat", "C2").life("Rat", 0).pass("Ana", "Cy");
    expect(fight.refusal(potion("Ug", "Rat"))).toContain("cannot be healed");
  });
});
