import { describe, expect, it } from "vitest";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { quest } from "../../../src/rules/quest/index.ts";
import { attack, HIT, move, QuestFight } from "./setup.ts";

const joinAt = (at: string) => ({ verb: "join", user: { id: "bo", name: "bo" }, character: "Guard", at }) as const;

describe("Q1: the grid", () => {
  it("is 12x10 unless told, with columns first and A1 top left", () => {
    const fight = new QuestFight({ map: undefined }).join("Guard", "Ana", "A1").spawn("Rat", "Rat", "L10");
    const { board, figures } = quest.scene(fight.state, CHANNEL);
    expect(board).toMatchObject({ shape: "squares", columns: 12, rows: 10 });
    expect(figures.map(({ at }) => at)).toEqual([
      { column: 0, row: 0 },
      { column: 11, row: 9 },
    ]);
    expect(fight.refusal(joinAt("M1"))).toContain("runs from A1 to L10");
  });

  it.each(["27x5", "1x1", "0x9"])("cannot be %s", (map) => {
    expect(() => new QuestFight({ map })).toThrow("at most 26 columns");
  });

  it("holds one combatant to a square, and nobody in a wall", () => {
    const fight = new QuestFight().walls("C3").join("Guard", "Ana", "A1");
    expect(fight.refusal(joinAt("A1"))).toMatch(/Ana is on A1\. Try B1, A2 or B2/);
    expect(fight.refusal(joinAt("C3"))).toContain("C3 is a wall");
  });

  it("lets a fainted hero keep their square, but not a fallen enemy", () => {
    const fight = new QuestFight().join("Guard", "Ana", "A1").join("Guard", "Bo", "A2");
    fight.spawn("Rat", "Rat", "B1").spawn("Troll", "Troll", "H6").start().life("Bo", 0);
    fight.do(attack("Ana", "Rat"), ...HIT).pass("Troll");
    expect(fight.refusal(move("Ana", "A2"))).toContain("Bo is on A2");
    expect(fight.do(move("Ana", "B1")).get("Ana")?.at).toBe("B1");
  });

  it("puts heroes at one side and enemies at the other", () => {
    const fight = new QuestFight()
      .join("Guard", "Ana")
      .join("Guard", "Bo")
      .spawn("Rat", "Rat", undefined, { count: 2 });
    expect(["Ana", "Bo", "Rat 1", "Rat 2"].map((name) => fight.get(name)?.at)).toEqual(["A3", "A4", "H3", "H4"]);
  });

  it("puts them where the map says, and any more nearby", () => {
    const fight = new QuestFight({ map: "Yard" })
      .join("Guard", "Ana")
      .join("Guard", "Bo")
      .join("Guard", "Cy")
      .spawn("Rat");
    expect(["Ana", "Bo", "Rat"].map((name) => fight.get(name)?.at)).toEqual(["C2", "D2", "A1"]);
    expect(["B2", "C1"]).toContain(fight.get("Cy")?.at);
  });

  it("moves someone whom the bot placed out of the way of a chosen square", () => {
    const fight = new QuestFight().join("Guard", "Ana").join("Guard", "Bo", "A3");
    expect(fight.get("Bo")?.at).toBe("A3");
    expect(fight.told).toContain("Ana makes room");
  });

  it("fills the free squares nearest to `at` with a group, on its own side of a wall", () => {
    const fight = new QuestFight().walls("B1:B5").spawn("Rat", "Rat", "A1", { count: 3 });
    expect(["Rat 1", "Rat 2", "Rat 3"].map((name) => fight.get(name)?.at)).toEqual(["A1", "A2", "A3"]);
  });

  it("refuses more than the map has room for, and a start without both sides", () => {
    const fight = new QuestFight({ map: "2x1" });
    expect(fight.refusal({ verb: "start" })).toContain("no hero");
    expect(fight.join("Guard", "Ana").refusal({ verb: "start" })).toContain("no enemy");
    expect(fight.refusal({ verb: "spawn", enemy: "Rat", count: 2 })).toContain("no room");
  });
});
