import { describe, expect, it } from "vitest";
import { move, WarbandFight } from "./setup.ts";

const lines = () => new WarbandFight().team("ana", "Mage Ana A1", "Soldier Sol B1").team("bo", "Imp Bo E3").start();

describe("W14: changing place", () => {
  it("goes anywhere in the team's own lines, and takes the turn", () => {
    const table = lines();
    expect(table.options("move")).toHaveLength(14);
    expect(table.refusal(move("Ana", "A1"))).toContain("already on A1");
    expect(table.refusal(move("Ana", "F1"))).toContain("A1 to E3");
    table.do(move("Ana", "e3"));
    expect([table.get("Ana")?.at, table.get("Bo")?.at, table.standing.active]).toEqual(["E3", "E3", "Sol"]);
  });

  it.each(["B1", "Sol"])("swaps with the teammate at %s", (to) => {
    const table = lines().do(move("Ana", to));
    expect([table.get("Ana")?.at, table.get("Sol")?.at]).toEqual(["B1", "A1"]);
  });
});
