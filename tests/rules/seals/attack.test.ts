import { describe, expect, it } from "vitest";
import { attack, cast, duel, move, react } from "./setup.ts";

describe("S6: an attack", () => {
  it("hits if one die reaches the defence", () => {
    const fight = duel("Knight", "A1", "Troll", "B1").start();
    expect(fight.do(attack("Ana"), 3, 3).life("Ug")).toBe(30);
    expect(fight.do(attack("Ana"), 1, 4).life("Ug")).toBe(26);
  });

  it("is made with the first listed weapon that can legally make it", () => {
    const fight = duel("Fencer", "A1", "Troll", "C1").start().set("Ana", { actions: 4 });
    expect(fight.do(attack("Ana"), 1).told).toContain("(Bow)");
    expect(fight.do(move("Ana", "B1")).do(attack("Ana"), 1).told).toContain("(Sword)");
  });

  it("is offered once plainly, and otherwise as special, each with its chance", () => {
    const options = duel("Knight", "A1", "Troll", "B1").start().options("Ana", "attack");
    expect(options.filter(({ variant }) => !variant)).toMatchObject([{ action: { target: "Ug" }, chance: 0.75 }]);
    expect(options).toHaveLength(3 + 4);
  });

  it("has no target in an ally, or in whoever is out", () => {
    const fight = duel("Guard", "A1", "Troll", "B1").join("Guard", "Bo", "A2").spawn("Troll").start();
    expect(fight.refusal(attack("Ana", "Bo"))).toBe("Bo is on the same side. You can attack Ug.");
    expect(fight.set("Ug", { life: 0 }).refusal(attack("Ana", "Ug"))).toContain("is out");
  });
});

describe("S6: the last side standing", () => {
  it("shares the coins in initiative order, and Khumaar does not come for the fallen", () => {
    const fight = duel("Guard", "A1", "Troll", "B1").join("Guard", "Bo").start();
    fight.set("Bo", { life: 0, initiative: 30 }).set("Ug", { life: 1 }).do(attack("Ana"), 6);
    expect(fight.standing).toMatchObject({ phase: "aftermath", winner: "heroes", active: null });
    fight.do({ verb: "loot" });
    expect([fight.get("Ana"), fight.get("Bo")]).toMatchObject([{ gold: 3 }, { gold: 4, life: 0 }]);
  });

  it("may be the enemies", () => {
    const fight = duel("Guard", "A1", "Troll", "B1").start().set("Ana", { life: 0 });
    expect(fight.standing).toMatchObject({ phase: "over", winner: "enemies" });
  });
});

describe("S7: a ranged attack", () => {
  it("cannot be made next to a standing opponent", () => {
    const fight = duel("Scout", "A1", "Troll", "E1").spawn("Troll", "Near", "A2").start();
    expect(fight.refusal(attack("Ana", "Ug"))).toContain("next to an opponent");
    expect(fight.refusal(attack("Ana", "Near"))).toContain("Fists");
    expect(fight.set("Near", { life: 0 }).do(attack("Ana"), 4).life("Ug")).toBe(27);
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
    const fight = duel("Knight", "A1", "Petros", "B1").start();
    expect(fight.refusal(attack("Ana", "Ug", { aim: 3 }))).toContain("costs 5 actions, and Ana has 4 left");
    expect(fight.do(attack("Ana", "Ug", { aim: 2 }), 1, 2).told).toContain(
      "hits Ug, who takes no harm (🎲 1+2=3, 2+2=4 vs Defence 4 · 4 damage, −4 armour).",
    );
    expect(fight.get("Ana")?.actions).toBe(0);
  });
});

describe("S13: armour", () => {
  it("comes off each hit", () => {
    const fight = duel("Knight", "A1", "Troll", "B1").start().pass("Ana").do(attack("Ug"), 6);
    expect(fight.do(react("Ana", "no")).life("Ana")).toBe(18);
  });

  it("adds a stone body, never heals, and does nothing against piercing damage", () => {
    const fight = duel("Mage", "A1", "Petros", "B1").start();
    expect(fight.do(cast("Ana", "Spark"), 1).life("Ug")).toBe(30);
    expect(fight.do(cast("Ana", "Blaze")).life("Ug")).toBe(28);
  });

  it("adds a seal's reduction", () => {
    const fight = duel("Mage", "A1", "Troll", "B1").start().do(cast("Ana", "Ward")).pass("Ana");
    expect(fight.do(attack("Ug"), 6).life("Ana")).toBe(18);
  });

  it("does nothing against a piercing weapon", () => {
    expect(duel("Cutthroat", "A1", "Petros", "B1").start().do(attack("Ana"), 4).life("Ug")).toBe(27);
  });

  it("is never less than none", () => {
    expect(duel("Adept", "A1", "Troll", "B1").start().do(cast("Ana", "Rust")).do(attack("Ana"), 4).life("Ug")).toBe(28);
  });
});

it("S5: melee reaches from a ladder to the raised hexes beside it, and back, but no further", () => {
  const ledge = (at: string) =>
    duel("Guard", "B1", "Lancer", at).terrain("ladder", "B1").terrain("raised", "C1:D1").start();
  ledge("C1").do(attack("Ana", "Ug"), 1).pass("Ana").do(attack("Ug", "Ana"), 1);
  expect(ledge("D1").pass("Ana").refusal(attack("Ug", "Ana"))).toContain("another level");
});
