import { describe, expect, it } from "vitest";
import { attack, duel, move, react } from "./setup.ts";

const beside = (hero: string, enemy = "Troll") => duel(hero, "A1", enemy, "B1").start();

describe("S23: two weapons", () => {
  it("give one more action, if both are melee weapons", () => {
    expect([beside("Swashbuckler").get("Ana")?.actions, beside("Gunner").get("Ana")?.actions]).toEqual([4, 3]);
  });

  it("make the second cost 1 more", () => {
    const fight = beside("Swashbuckler").do(attack("Ana", "Ug", { weapon: "Knife" }), 1);
    expect(fight.get("Ana")?.actions).toBe(2);
    expect(fight.do(attack("Ana", "Ug", { weapon: "Sword" }), 1).get("Ana")?.actions).toBe(0);
  });

  it("give nothing and cost nothing beside a ranged weapon", () => {
    const fight = beside("Fencer");
    expect(fight.get("Ana")?.actions).toBe(3);
    expect(fight.do(attack("Ana", "Ug", { weapon: "Knife" }), 1).get("Ana")?.actions).toBe(2);
  });
});

describe("S24: fighting unarmed", () => {
  it("gives one more action, and a punch costs 1 and does 1", () => {
    const fight = beside("Monk").do(attack("Ana"), 4);
    expect([fight.life("Ug"), fight.get("Ana")?.actions]).toEqual([29, 2]);
  });

  it("is open to anyone, but is the default only for the unarmed", () => {
    const fight = beside("Guard").set("Ana", { actions: 1 });
    expect(fight.refusal(attack("Ana", "Ug"))).toContain("Fists");
    expect(fight.do(attack("Ana", "Ug", { weapon: "fists" }), 4).life("Ug")).toBe(29);
  });

  it("adds the specialisation and the knuckledusters, with their seal", () => {
    const fight = beside("Boxer").do(attack("Ana", "Ug", { weapon: "Fists" }), 4);
    expect([fight.life("Ug"), fight.get("Ana")?.actions]).toEqual([27, 2]);
    const burnt = [1, 2, 3].map(() => fight.pass("Ana", "Ug").life("Ug"));
    expect(burnt).toEqual([26, 25, 25]);
  });

  it("inflicts nothing through a block", () => {
    expect(beside("Boxer", "Ogre").do(attack("Ana"), 4).pass("Ana", "Ug").life("Ug")).toBe(30);
  });

  it("reaches as far as the knuckledusters do", () => {
    expect(beside("Boxer").place("Ug", "C1").do(attack("Ana"), 4).life("Ug")).toBe(28);
  });
});

describe("a weapon's effects", () => {
  it("help its wielder, and not its victim", () => {
    const fight = beside("Cutthroat")
      .set("Ana", { life: 10 })
      .do(attack("Ana", "Ug", { weapon: "Leech Blade" }), 4);
    expect([fight.life("Ana"), fight.life("Ug")]).toEqual([12, 27]);
  });

  it("burn their victim as a turn ends, not as it begins", () => {
    const fight = beside("Boxer").do(attack("Ana"), 4);
    expect([fight.pass("Ana").life("Ug"), fight.pass("Ug").life("Ug")]).toEqual([27, 26]);
  });

  it("count their victim's own turn, if they harm in the middle of it", () => {
    const fight = beside("Scorcher").pass("Ana").do(move("Ug", "D1")).do(react("Ana", "yes"), 4);
    expect([1, 2, 3].map(() => fight.pass("Ug", "Ana").life("Ug"))).toEqual([26, 25, 25]);
  });
});
