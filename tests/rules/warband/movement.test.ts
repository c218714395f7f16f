import { describe, expect, it } from "vitest";
import { move, WarbandFight } from "./setup.ts";

const lines = () => new WarbandFight().team("ana", "Mage Ana A1", "Soldier Sol B1").team("bo", "Imp Bo E3").start();

describe("W14: changing place", () => {
  it("goes anywhere in the team's own lines, and takes the turn", () => {
    const fight = lines();
    expect(fight.options("move")).toHaveLength(14);
    expect(fight.refusal(move("Ana", "A1"))).toContain("already on A1");
    expect(fight.refusal(move("Ana", "F1"))).toContain("A1 to E3");
    fight.do(move("Ana", "e3"));
    expect([fight.get("Ana")?.at, fight.get("Bo")?.at, fight.standing.active]).toEqual(["E3", "E3", "Sol"]);
  });

  it.each(["B1", "Sol"])("swaps with the teammate at %s", (to) => {
    const fight = lines().do(move("Ana", to));
    expect([fight.get("Ana")?.at, fight.get("Sol")?.at]).toEqual(["B1", "A1"]);
  });
});
