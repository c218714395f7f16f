import { describe, expect, it } from "vitest";
import { move, QuestFight } from "./setup.ts";

/** Ana has 3 steps. */
const ana = (at: string, fight = new QuestFight()) => fight.join("Guard", "Ana", at).spawn("Rat", "Far", "H6");
const corridor = () => ana("A1", new QuestFight().walls("A2:G2"));

describe("Q5: movement", () => {
  it("goes in eight directions, a diagonal being one step", () => {
    const fight = ana("D4", new QuestFight({ map: "9x9" })).start();
    const squares = [..."ABCDEFG"].flatMap((column) => [1, 2, 3, 4, 5, 6, 7].map((row) => `${column}${row}`));
    const reach = fight.offered("Ana", "move").filter((to) => to !== "Far");
    expect([...new Set(reach)].sort()).toEqual(squares.filter((square) => square !== "D4"));
    expect(fight.do(move("Ana", "g7")).get("Ana")?.at).toBe("G7");
  });

  it("goes no further than the stat block allows, and says how far it could", () => {
    const refusal = ana("A1").start().refusal(move("Ana", "E1"));
    expect(refusal).toBe("E1 is 4 steps away, and Ana has 3. The closest you can get is D1.");
  });

  it("finds the path around a wall, and counts its steps", () => {
    const fight = ana("A1").walls("B1:B2").start();
    expect(fight.refusal(move("Ana", "C1"))).toContain("C1 is 4 steps away");
    expect(fight.do(move("Ana", "C2")).get("Ana")?.at).toBe("C2");
  });

  it("does not squeeze between two walls that touch at a corner, but rounds a single one", () => {
    expect(ana("A1").walls("B1 A2").start().refusal(move("Ana", "B2"))).toBe("There is no way to B2.");
    expect(ana("A1").walls("B1").start().offered("Ana", "move")).toContain("D4");
  });

  it("crosses an ally, but does not stop on one", () => {
    const fight = corridor().join("Guard", "Bo", "B1").start();
    expect(fight.refusal(move("Ana", "B1"))).toContain("Bo is on B1");
    expect(fight.do(move("Ana", "D1")).get("Ana")?.at).toBe("D1");
  });

  it("crosses a fallen opponent, but not a standing one", () => {
    const fight = corridor().spawn("Rat", "Rat", "B1").start();
    expect(fight.refusal(move("Ana", "C1"))).toBe("There is no way to C1.");
    expect(fight.life("Rat", 0).do(move("Ana", "C1")).get("Ana")?.at).toBe("C1");
  });

  it("lets an enemy cross a fainted hero", () => {
    const fight = corridor().join("Guard", "Bo", "C1").spawn("Rat", "Rat", "D1").start().life("Bo", 0).pass("Ana");
    expect(fight.do(move("Rat", "B1")).get("Rat")?.at).toBe("B1");
  });

  it("slips between two opponents who touch at a corner", () => {
    const fight = ana("A1").spawn("Rat", "One", "B1").spawn("Rat", "Two", "A2").start();
    expect(fight.do(move("Ana", "B2")).get("Ana")?.at).toBe("B2");
  });

  it("walks up to somebody, or as near as it gets", () => {
    const fight = corridor().spawn("Rat", "Rat", "G1").start();
    expect(fight.do(move("Ana", "Rat")).get("Ana")?.at).toBe("D1");
    expect(fight.pass("Far").do(move("Rat", "Ana")).get("Rat")?.at).toBe("E1");
    expect(fight.refusal(move("Ana", "Rat"))).toContain("already next to Rat");
  });

  it.each([
    ["A1", "already on A1"],
    ["A2", "A2 is a wall"],
    ["Z9", "not on the map"],
    ["Narnia", "no place or combatant"],
  ])("refuses to go to %s", (to, words) => {
    expect(corridor().start().refusal(move("Ana", to))).toContain(words);
  });
});
