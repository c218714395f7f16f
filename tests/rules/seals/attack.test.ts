import { describe, expect, it } from "vitest";
import { attack, cast, duel, move, react } from "./setup.ts";

describe("S6: an attack", () => {
  it("hits if one die reaches the defence", () => {
    const table = duel("Knight", "A1", "Troll", "B1").start();
    expect(table.do(attack("Ana"), 3, 3).life("Ug")).toBe(30);
    expect(table.do(attack("Ana"), 1, 4).life("Ug")).toBe(26);
  });

  it("is made with the first listed weapon that can legally make it", () => {
    const table = duel("Fencer", "A1", "Troll", "C1").start();
    expect(table.do(attack("Ana"), 1).told).toContain("with Bow");
    expect(table.do(move("Ana", "B1")).do(attack("Ana"), 1).told).toContain("with Sword");
  });

  it("is offered once plainly, and otherwise as special, each with its chance", () => {
    const options = duel("Knight", "A1", "Troll", "B1").start().options("Ana", "attack");
    expect(options.filter(({ variant }) => !variant)).toMatchObject([{ action: { target: "Ug" }, chance: 0.75 }]);
    expect(options).toHaveLength(3 + 4);
  });

  it("has no target in an ally, or in whoever is out", () => {
    const table = duel("Guard", "A1", "Troll", "B1").join("Guard", "Bo", "A2").spawn("Troll").start();
    expect(table.refusal(attack("Ana", "Bo"))).toBe("Bo is on the same side. You can attack Ug.");
    expect(table.set("Ug", { life: 0 }).refusal(attack("Ana", "Ug"))).toContain("is out");
  });
});

describe("S6: the last side standing", () => {
  it("shares the coins in initiative order, and Khumaar does not come for the fallen", () => {
    const table = duel("Guard", "A1", "Troll", "B1").join("Guard", "Bo").start();
    table.set("Bo", { life: 0, initiative: 30 }).set("Ug", { life: 1 }).do(attack("Ana"), 6);
    expect(table.standing).toMatchObject({ phase: "aftermath", winner: "heroes", active: null });
    table.do({ verb: "loot" });
    expect([table.get("Ana"), table.get("Bo")]).toMatchObject([{ gold: 3 }, { gold: 4, life: 0 }]);
  });

  it("may be the enemies", () => {
    const table = duel("Guard", "A1", "Troll", "B1").start().set("Ana", { life: 0 });
    expect(table.standing).toMatchObject({ phase: "over", winner: "enemies" });
  });
});

describe("S7: a ranged attack", () => {
  it("cannot be made next to a standing opponent", () => {
    const table = duel("Scout", "A1", "Troll", "E1").spawn("Troll", "Near", "A2").start();
    expect(table.refusal(attack("Ana", "Ug"))).toContain("next to an opponent");
    expect(table.refusal(attack("Ana", "Near"))).toContain("Fists");
    expect(table.set("Near", { life: 0 }).do(attack("Ana"), 4).life("Ug")).toBe(27);
  });

  it("needs range and a line", () => {
    expect(duel("Scout", "A1", "Troll", "G1").start().refusal(attack("Ana", "Ug"))).toContain("the range is 5");
    const walled = duel("Scout", "A1", "Troll", "E1").terrain("wall", "C1").start();
    expect(walled.refusal(attack("Ana", "Ug"))).toContain("A wall hides Ug");
  });

  it("is not what a seal is", () => {
    expect(duel("Mage", "A1", "Troll", "B1").start().do(cast("Ana", "Blaze")).life("Ug")).toBe(28);
  });
});

describe("S8: aiming", () => {
  it("adds 1 to every die for each extra action, and the reply shows the sum", () => {
    const table = duel("Knight", "A1", "Petros", "B1").start();
    expect(table.refusal(attack("Ana", "Ug", { aim: 3 }))).toContain("costs 5 actions, and Ana has 4 left");
    expect(table.do(attack("Ana", "Ug", { aim: 2 }), 1, 2).told).toContain(
      "🎲 1 + 2 aim = 3, 2 + 2 aim = 4 against Defence 4: a hit!\n↳ Sword: 4 damage, −4 armour = 0",
    );
    expect(table.get("Ana")?.actions).toBe(0);
  });
});

describe("S13: armour", () => {
  it("comes off each hit", () => {
    const table = duel("Knight", "A1", "Troll", "B1").start().pass("Ana").do(attack("Ug"), 6);
    expect(table.do(react("Ana", "no")).life("Ana")).toBe(18);
  });

  it("adds a stone body, never heals, and does nothing against piercing damage", () => {
    const table = duel("Mage", "A1", "Petros", "B1").start();
    expect(table.do(cast("Ana", "Spark"), 1).life("Ug")).toBe(30);
    expect(table.do(cast("Ana", "Blaze")).life("Ug")).toBe(28);
  });

  it("adds a seal's reduction", () => {
    const table = duel("Mage", "A1", "Troll", "B1").start().do(cast("Ana", "Ward")).pass("Ana");
    expect(table.do(attack("Ug"), 6).life("Ana")).toBe(18);
  });
});
