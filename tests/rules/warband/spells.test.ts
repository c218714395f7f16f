import { describe, expect, it } from "vitest";
import { attack, cast, duel, WarbandFight } from "./setup.ts";

const crowd = () =>
  new WarbandFight()
    .team("ana", "Mage Ana A1", "Imp Pet E1")
    .team("bo", "Soldier Bo A1", "Ranger Elf B2", "Ranger Far C1")
    .start();

describe("W9: a spell", () => {
  it("is paid for at once, skips the turns between, and goes off as the last begins", () => {
    const table = duel("Mage", "Soldier").do(cast("Ana", "Bolt"));
    expect([table.get("Ana")?.mana, table.turns(1), table.lives("Bo")]).toEqual([6, ["Bo"], [6]]);
    expect(table.sheet("Ana")).toContain("Bolt on Bo in 1 turn");
    expect([table.turns(1), table.lives("Bo"), table.standing.active]).toEqual([["Bo"], [2], "Ana"]);
  });

  it("of one turn skips none, and one of none is instant and takes the turn", () => {
    const table = duel("Mage", "Soldier").do(cast("Ana", "Spark")).until("Ana");
    expect([table.standing.round, table.lives("Bo")]).toEqual([2, [5]]);
    expect([table.do(cast("Ana", "Dart")).lives("Bo"), table.standing.active]).toEqual([[3], "Bo"]);
  });

  it("needs its mana, which does not return", () => {
    const table = duel("Mage", "Soldier").set("Ana", { mana: 2 });
    table.turns(4);
    expect(table.refusal(cast("Ana", "Bolt"))).toContain("takes 3 mana, and Ana has 2");
  });

  it("is wasted on a target who has died or gone", () => {
    for (const order of [{ verb: "set", values: { life: 0 } }, { verb: "remove" }] as const) {
      const table = crowd()
        .do(cast("Ana", "Spark", "Elf"))
        .do({ ...order, who: "Elf" });
      expect(table.until("Ana").told).toContain("wasted");
    }
  });

  it("is aimed at anyone in the lines by name or place, but harms no caster by their own aim", () => {
    const table = crowd();
    expect(table.refusal(cast("Ana", "Dart"))).toContain("Say whom");
    expect(table.refusal(cast("Ana", "Dart", "Ana"))).toContain("It would work on Bo, Elf or Far");
    expect(table.do(cast("Ana", "Dart", "b2")).lives("Elf")).toEqual([2]);
  });

  it("spreads within its target's formation only", () => {
    expect(
      crowd()
        .do(cast("Ana", "Blast", "Bo"))
        .lives("Ana", "Bo", "Elf", "Far"),
    ).toEqual([4, 4, 3, 4]);
  });

  it("gives the help in a drain to its caster", () => {
    expect(
      crowd()
        .set("Ana", { life: 1 })
        .do(cast("Ana", "Leech", "Bo"))
        .lives("Ana", "Bo"),
    ).toEqual([2, 4]);
  });

  it("is lessened by damage reduction, unless it pierces", () => {
    const table = duel("Mage", "Golem").do(cast("Ana", "Dart"));
    expect(table.until("Ana").do(cast("Ana", "Spark")).until("Ana").lives("Bo")).toEqual([19]);
  });
});

describe("W10: an incantation", () => {
  it("is broken by a wound, with the mana spent and the next turn free", () => {
    const table = duel("Mage", "Soldier").do(cast("Ana", "Bolt")).do(attack("Bo"), 2);
    expect([table.standing.active, table.get("Ana")?.mana]).toEqual(["Ana", 6]);
    table.turns(6);
    expect(table.lives("Bo")).toEqual([6]);
  });

  it("outlasts a blow that is avoided, a stun and a correction", () => {
    const table = duel("Mage", "Mage").do(cast("Ana", "Bolt")).set("Ana", { life: 2 }).do(attack("Bo"), 1);
    expect([table.do(cast("Bo", "Daze")).lives("Bo"), table.standing.active]).toEqual([[1], "Bo"]);
  });

  it("outlasts a hit that costs no life", () => {
    const table = duel("Golem", "Mage").set("Ana", { mana: 3 }).give("ana", "Scroll").until("Ana");
    table.do({ verb: "use", actor: "Ana", what: "Scroll" }).do(attack("Bo"), 6);
    expect(table.until("Ana").lives("Ana", "Bo")).toEqual([21, 1]);
  });
});
