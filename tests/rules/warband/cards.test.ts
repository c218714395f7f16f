import { describe, expect, it } from "vitest";
import { attack, draw, duel, use, WarbandFight } from "./setup.ts";

describe("W12: a card", () => {
  it("may be limited to a faction or to casters", () => {
    const fight = duel("Ranger", "Mage").give("ana", "Leaf", "Wand").give("bo", "Leaf", "Wand");
    expect(fight.refusal(use("Bo", "Leaf"))).toContain("only for the faction Elf");
    expect(fight.do(use("Bo", "Wand")).refusal(use("Ana", "Wand"))).toContain("only for casters");
    expect(fight.do(use("Ana", "Leaf")).hand("ana")).toEqual(["Wand"]);
  });

  it("goes on the acting character only", () => {
    const fight = new WarbandFight().team("ana", "Soldier Ana", "Imp Pet").team("bo", "Imp").start().give("ana", "Cap");
    expect(fight.refusal(use("Ana", "Cap", { target: "Pet" }))).toContain("only on themselves");
  });

  it("with a spell takes its mana and its incantation, and is then discarded", () => {
    const fight = duel("Mage", "Soldier").give("ana", "Scroll").do(use("Ana", "Scroll"));
    expect([fight.get("Ana")?.mana, fight.discards("Scroll")]).toEqual([6, 0]);
    expect([fight.until("Ana").lives("Bo"), fight.discards("Scroll")]).toEqual([[2], 1]);
    expect(duel("Soldier", "Imp").give("ana", "Scroll").refusal(use("Ana", "Scroll"))).toContain("takes 3 mana");
  });

  it("with a spell is lost to a wound", () => {
    const fight = duel("Mage", "Soldier").give("ana", "Scroll").do(use("Ana", "Scroll")).do(attack("Bo"), 6);
    expect([fight.hand("ana"), fight.discards("Scroll"), fight.standing.active]).toEqual([[], 1, "Ana"]);
  });

  it("straight from a draw may have only the drawer as its target", () => {
    const fight = new WarbandFight()
      .team("ana", "Mage Ana", "Imp Pet")
      .team("bo", "Imp Bo")
      .start()
      .set("Ana", { life: 1 });
    fight.do(draw("Ana", "Tonic", "Scroll"));
    expect(fight.refusal(use("Ana", "Tonic", { target: "Pet" }))).toContain("only on Ana");
    expect(fight.refusal(use("Ana", "Scroll"))).toContain("only on Ana");
    expect(fight.do(use("Ana", "Tonic")).lives("Ana")).toEqual([3]);
  });

  it("for casters suits somebody with mana and no spells", () => {
    expect(duel("Monk", "Imp").give("ana", "Wand").do(use("Ana", "Wand")).hand("ana")).toEqual([]);
  });
});
