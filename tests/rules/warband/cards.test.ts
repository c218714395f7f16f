import { describe, expect, it } from "vitest";
import { attack, draw, duel, use, WarbandFight } from "./setup.ts";

describe("W12: a card", () => {
  it("may be limited to a faction or to casters", () => {
    const table = duel("Ranger", "Mage").give("ana", "Leaf", "Wand").give("bo", "Leaf", "Wand");
    expect(table.refusal(use("Bo", "Leaf"))).toContain("only for the faction Elf");
    expect(table.do(use("Bo", "Wand")).refusal(use("Ana", "Wand"))).toContain("only for casters");
    expect(table.do(use("Ana", "Leaf")).hand("ana")).toEqual(["Wand"]);
  });

  it("goes on the acting character only", () => {
    const table = new WarbandFight().team("ana", "Soldier Ana", "Imp Pet").team("bo", "Imp").start().give("ana", "Cap");
    expect(table.refusal(use("Ana", "Cap", { target: "Pet" }))).toContain("only on themselves");
  });

  it("with a spell takes its mana and its incantation, and is then discarded", () => {
    const table = duel("Mage", "Soldier").give("ana", "Scroll").do(use("Ana", "Scroll"));
    expect([table.get("Ana")?.mana, table.discards("Scroll")]).toEqual([6, 0]);
    expect([table.until("Ana").lives("Bo"), table.discards("Scroll")]).toEqual([[2], 1]);
    expect(duel("Soldier", "Imp").give("ana", "Scroll").refusal(use("Ana", "Scroll"))).toContain("takes 3 mana");
  });

  it("with a spell is lost to a wound", () => {
    const table = duel("Mage", "Soldier").give("ana", "Scroll").do(use("Ana", "Scroll")).do(attack("Bo"), 6);
    expect([table.hand("ana"), table.discards("Scroll"), table.standing.active]).toEqual([[], 1, "Ana"]);
  });

  it("straight from a draw may have only the drawer as its target", () => {
    const table = new WarbandFight()
      .team("ana", "Mage Ana", "Imp Pet")
      .team("bo", "Imp Bo")
      .start()
      .set("Ana", { life: 1 });
    table.do(draw("Ana", "Tonic", "Scroll"));
    expect(table.refusal(use("Ana", "Tonic", { target: "Pet" }))).toContain("only on Ana");
    expect(table.refusal(use("Ana", "Scroll"))).toContain("only on Ana");
    expect(table.do(use("Ana", "Tonic")).lives("Ana")).toEqual([3]);
  });
});
