import { describe, expect, it } from "vitest";
import { attack, cast, duel, move, use, WarbandFight } from "./setup.ts";

describe("W3: the order", () => {
  it("is by speed across all teams, and then by entry", () => {
    const fight = new WarbandFight().team("ana", "Imp Slow").team("bo", "Soldier First", "Mage Fast");
    expect(fight.team("ana", "Soldier Second").start().turns(5)).toEqual(["Fast", "First", "Second", "Slow", "Fast"]);
  });

  it("feels a change of speed only in the next round", () => {
    const fight = new WarbandFight().team("ana", "Mage Mag", "Imp").team("bo", "Ranger Elf").start();
    expect(fight.do(cast("Mag", "Slow")).turns(5)).toEqual(["Elf", "Imp", "Mag", "Imp", "Elf"]);
    const shod = duel("Imp", "Mage").until("Ana").give("ana", "Clogs").do(use("Ana", "Clogs"));
    expect(shod.turns(2)).toEqual(["Ana", "Bo"]);
  });
});

describe("W4: a turn", () => {
  it("is one action, and a refusal costs nothing", () => {
    const fight = duel("Soldier", "Reaver");
    fight.refusal(attack("Ana", "Ana"));
    expect(fight.do(attack("Ana"), 1).refusal(move("Ana", "B1"))).toContain("cannot act now");
  });

  it("is lost while stunned", () => {
    const fight = duel("Mage", "Soldier").do(cast("Ana", "Daze"));
    expect(fight.told).toContain("Bo is stunned");
    expect(fight.turns(3)).toEqual(["Ana", "Ana", "Bo"]);
  });
});
