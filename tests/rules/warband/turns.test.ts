import { describe, expect, it } from "vitest";
import { attack, cast, duel, move, use, WarbandFight } from "./setup.ts";

describe("W3: the order", () => {
  it("is by speed across all teams, and then by entry", () => {
    const table = new WarbandFight().team("ana", "Imp Slow").team("bo", "Soldier First", "Mage Fast");
    expect(table.team("ana", "Soldier Second").start().turns(5)).toEqual(["Fast", "First", "Second", "Slow", "Fast"]);
  });

  it("feels a change of speed only in the next round", () => {
    const table = new WarbandFight().team("ana", "Mage Mag", "Imp").team("bo", "Ranger Elf").start();
    expect(table.do(cast("Mag", "Slow")).turns(5)).toEqual(["Elf", "Imp", "Mag", "Imp", "Elf"]);
    const shod = duel("Imp", "Mage").until("Ana").give("ana", "Clogs").do(use("Ana", "Clogs"));
    expect(shod.turns(2)).toEqual(["Ana", "Bo"]);
  });
});

describe("W4: a turn", () => {
  it("is one action, and a refusal costs nothing", () => {
    const table = duel("Soldier", "Reaver");
    table.refusal(attack("Ana", "Ana"));
    expect(table.do(attack("Ana"), 1).refusal(move("Ana", "B1"))).toContain("cannot act now");
  });

  it("is lost while stunned", () => {
    const table = duel("Mage", "Soldier").do(cast("Ana", "Daze"));
    expect(table.told).toContain("Bo is stunned");
    expect(table.turns(3)).toEqual(["Ana", "Ana", "Bo"]);
  });
});
