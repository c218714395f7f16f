import { describe, expect, it } from "vitest";
import { quest } from "../../../src/rules/quest/index.ts";
import { attack, HIT, move, QuestFight } from "./setup.ts";

const fight = () =>
  new QuestFight()
    .join("Guard", "Ana", "A1")
    .join("Guard", "Bo", "A2")
    .spawn("Rat", "Rat", "B1")
    .spawn("Troll", "Ug", "H6")
    .start();

describe("the GM's corrections", () => {
  it("set life, potions and gold, show it, and cost no turn", () => {
    const table = fight().do({ verb: "set", who: "Ana", values: { life: 2, potions: 3, gold: 9 } });
    expect(table.get("Ana")).toMatchObject({ life: 2, potions: 3, gold: 9 });
    expect(table.told).toContain("Ana’s life is set: 4 → 2");
    expect(table.awaited).toEqual(["Ana"]);
  });

  it.each([
    ["Ana", { life: 5, potions: 1 }, "at most 4 life"],
    ["Ana", { life: 1, mana: 0 }, "no use for `mana`"],
    ["Rat", { life: 0, initiative: 3 }, "has no initiative"],
  ])("set nothing of %s's %j", (who, values, words) => {
    expect(fight().refusal({ verb: "set", who, values })).toContain(words);
  });

  it("set an initiative, which counts from the heroes' next phase", () => {
    const table = fight().do({ verb: "set", who: "Bo", values: { initiative: 12 } });
    expect(table.turns(6)).toEqual(["Ana", "Bo", "Rat", "Ug", "Bo", "Ana"]);
  });

  it("raise a fallen enemy beside whoever took its square", () => {
    const table = fight()
      .do(attack("Ana"), ...HIT)
      .do(move("Bo", "B1"))
      .life("Rat", 1);
    expect(table.get("Bo")?.at).toBe("B1");
    expect(["C1", "B2"]).toContain(table.get("Rat")?.at);
  });

  it("raise no enemy once the fight is decided", () => {
    const table = fight().life("Rat", 0).life("Ug", 0);
    expect(table.refusal({ verb: "set", who: "Rat", values: { life: 1 } })).toContain("already decided");
  });

  it("place somebody anywhere that is free", () => {
    const table = fight().walls("D4");
    expect(table.refusal({ verb: "place", who: "Ana", at: "D4" })).toContain("D4 is a wall");
    expect(table.refusal({ verb: "place", who: "Ana", at: "B1" })).toContain("Rat is on B1");
    expect(table.do({ verb: "place", who: "Ana", at: "G6" }).offered("Ana", "attack")).toEqual(["Ug"]);
  });

  it("build and clear walls, several places and ranges at once, which count from then on", () => {
    const table = fight().walls("C1:C5, c6");
    expect(table.refusal(move("Ana", "D3"))).toContain("no way to D3");
    expect(table.do({ verb: "terrain", kind: "floor", at: "C3" }).do(move("Ana", "D3")).get("Ana")?.at).toBe("D3");
  });

  it.each([
    ["wall", "A1:A3", "Ana is on A1"],
    ["wall", "C1:C9", "not on the map"],
    ["wall", " ", "Give places"],
    ["lava", "C1", "Try wall or floor"],
  ])("put no %s on “%s”", (kind, at, words) => {
    expect(fight().refusal({ verb: "terrain", kind, at })).toContain(words);
  });

  it("end a running fight with no winner, and skip nobody outside of one", () => {
    expect(fight().do({ verb: "end" }).standing).toMatchObject({ phase: "over", winner: null, active: null });
    expect(new QuestFight().refusal({ verb: "skip" })).toContain("nobody to skip");
  });
});

describe("a fight saved as an encounter", () => {
  it("keeps the walls, the places, and who is essential", () => {
    const table = new QuestFight({ map: "3x2" }).walls("B1").join("Guard", "Ana", "A1");
    table.spawn("Boss", "Boss", "C1", { essential: false }).spawn("Rat", "King", "C2", { essential: true });
    expect(quest.encounterOf?.(table.state, "Den")).toMatchObject({
      maps: [{ name: "Den", rows: ["H#.", "..."] }],
      encounters: [
        {
          map: "Den",
          enemies: [
            { enemy: "Boss", at: "C1", essential: false },
            { enemy: "Rat", name: "King", at: "C2", essential: true },
          ],
        },
      ],
    });
  });
});
