import { describe, expect, it } from "vitest";
import { quest } from "../../../src/rules/quest/index.ts";
import { attack, HIT, QuestFight } from "./setup.ts";

const duel = (hero: string, at: string, enemyAt: string) =>
  new QuestFight().join(hero, "Ana", at).spawn("Troll", "Ug", enemyAt);

describe("Q6: melee and ranged", () => {
  it.each(["B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4"])("reaches from C3 the neighbour on %s", (at) => {
    expect(duel("Guard", "C3", at).start().offered("Ana", "attack")).toEqual(["Ug"]);
  });

  it("refuses melee at a distance, and says what would work", () => {
    const fight = duel("Guard", "A1", "D2").spawn("Rat", "Rat", "B1").start();
    expect(fight.refusal(attack("Ana", "Ug"))).toBe("Ug is 3 squares away. Move up to Ug, or attack Rat.");
  });

  it("counts range in steps, diagonals too", () => {
    expect(duel("Bowman", "A1", "E5").start().offered("Ana", "attack")).toEqual(["Ug"]);
    expect(duel("Bowman", "A1", "F1").start().refusal(attack("Ana", "Ug"))).toContain(
      "5 squares away, and the range is 4",
    );
  });

  it("shoots past combatants, and at a neighbour", () => {
    const fight = duel("Bowman", "A1", "E1").join("Guard", "Bo", "C1").spawn("Rat", "Rat", "B1").start();
    expect(fight.offered("Ana", "attack")).toEqual(["Ug", "Rat"]);
  });

  it("does not shoot through a wall, from either side", () => {
    const fight = new QuestFight().join("Bowman", "Ana", "A1").spawn("Bowman", "Rival", "E2").walls("C1").start();
    expect(fight.refusal(attack("Ana", "Rival"))).toContain("A wall hides Rival");
    expect(fight.pass("Ana").refusal(attack("Rival", "Ana"))).toContain("A wall hides Ana");
  });

  it("does not attack an ally or oneself", () => {
    const fight = duel("Guard", "A1", "B1").join("Guard", "Bo", "A2").start();
    expect(fight.refusal(attack("Ana", "Bo"))).toBe("Bo is on the same side. You can attack Ug.");
    expect(fight.refusal(attack("Ana", "Ana"))).toContain("same side");
  });

  it("needs no target if there is just one", () => {
    const fight = duel("Guard", "A1", "B1").spawn("Rat", "Rat", "H6").start();
    expect(fight.do(attack("Ana"), ...HIT).lives("Ug")).toEqual([2]);
    expect(fight.refusal(attack("Rat"))).toContain("nobody in range");
    fight.pass("Ug", "Rat").do({ verb: "place", who: "Rat", at: "B2" });
    expect(fight.refusal(attack("Ana"))).toContain("Ug or Rat");
  });

  it("reaches a diagonal neighbour whatever stands at the corners", () => {
    expect(duel("Guard", "A1", "B2").walls("B1 A2").start().offered("Ana", "attack")).toEqual(["Ug"]);
  });
});

describe("Q7: the dice", () => {
  it.each([
    ["higher", [4, 3], 2],
    ["far higher", [6, 1], 2],
    ["tied", [4, 4], 3],
    ["lower", [3, 4], 3],
  ])("leaves a defender of 3 lives, when the attack is %s (%j), with %i", (_, dice, life) => {
    const fight = duel("Guard", "A1", "B1").start();
    expect(fight.do(attack("Ana"), ...dice).lives("Ug", "Ana")).toEqual([life, 4]);
  });

  it("sums the attacker's Attack dice, then the defender's Defence dice", () => {
    const fight = duel("Brute", "A1", "B1").start().do(attack("Ana"), 2, 2, 3, 6);
    expect(fight.told).toBe("Ana hits Ug, who loses a life (🎲 2+2+3=7 vs 6).");
    expect(fight.do(attack("Ug"), 5, 2, 3).told).toContain("Ug misses Ana (🎲 5 vs 2+3=5).");
  });

  it("offers the exact chance to hit", () => {
    const chanceOf = (hero: string) => quest.options(duel(hero, "A1", "B1").start().state, "Ana")[0]?.chance;
    expect(chanceOf("Guard")).toBeCloseTo(15 / 36, 10);
    // 3d6 is at most 3, 4, 5 or 6 in 1, 4, 10 and 20 ways of 216.
    expect(chanceOf("Brute")).toBeCloseTo(1 - 35 / (216 * 6), 10);
  });
});
