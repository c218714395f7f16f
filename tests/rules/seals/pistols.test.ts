import { describe, expect, it } from "vitest";
import { act, attack, duel } from "./setup.ts";

const gunner = (hero = "Gunner") => duel(hero, "A1", "Troll", "D1").start();
const emptied = (hero?: string) => gunner(hero).do(attack("Ana"), 4).do(attack("Ana"), 4);
const reload = act("reload", "Ana");

describe("S20: pistols", () => {
  it("start loaded and fire for no action, twice a round", () => {
    const fight = emptied();
    expect([fight.life("Ug"), fight.cue()]).toEqual([20, expect.stringContaining("3 actions, 4 steps, 0 shots")]);
    expect(fight.refusal(attack("Ana", "Ug", { weapon: "Derringer" }))).toContain("no shot left");
    expect(fight.pass("Ana", "Ug").do(attack("Ana"), 4).life("Ug")).toBe(18);
    expect(fight.refusal(attack("Ana"))).toContain("Pistol is empty");
  });

  it("fire more often for a specialist", () => {
    expect(emptied("Gunsmith").do(attack("Ana"), 4).life("Ug")).toBe(18);
  });

  it("can be aimed (S8)", () => {
    const fight = gunner().do(attack("Ana", "Ug", { aim: 3 }), 1);
    expect([fight.life("Ug"), fight.get("Ana")?.actions]).toEqual([25, 0]);
  });
});

describe("S21: a pistol next to opponents", () => {
  it("fires only at one of those", () => {
    const fight = duel("Gunner", "A1", "Troll", "D1").spawn("Troll", "Near", "A2").start();
    expect(fight.refusal(attack("Ana", "Ug"))).toContain("only at a neighbour. You can attack Near.");
    expect(fight.do(attack("Ana"), 4).life("Near")).toBe(25);
  });
});

describe("S22: reloading", () => {
  it("costs 2 actions a pistol, and a later reload pays the rest", () => {
    const fight = emptied().do(reload).do(reload);
    expect(fight.told).toContain("needs 1 more action");
    expect(fight.refusal(reload)).toContain("none left");
    expect(fight.pass("Ana", "Ug").do(reload).get("Ana")?.actions).toBe(2);
    expect(fight.refusal(reload)).toContain("no empty pistol");
  });

  it("is quicker for a specialist", () => {
    expect(emptied("Gunsmith").do(reload).get("Ana")?.actions).toBe(1);
  });
});
