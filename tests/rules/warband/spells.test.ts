import { describe, expect, it } from "vitest";
import { attack, cast, duel, WarbandFight } from "./setup.ts";

const crowd = () =>
  new WarbandFight()
    .team("ana", "Mage Ana A1", "Imp Pet E1")
    .team("bo", "Soldier Bo A1", "Ranger Elf B2", "Ranger Far C1")
    .start();

describe("W9: a spell", () => {
  it("is paid for at once, skips the turns between, and goes off as the last begins", () => {
    const fight = duel("Mage", "Soldier").do(cast("Ana", "Bolt"));
    expect([fight.get("Ana")?.mana, fight.turns(1), fight.lives("Bo")]).toEqual([6, ["Bo"], [6]]);
    expect(fight.sheet("Ana")).toContain("Bolt on Bo in 1 turn");
    expect([fight.turns(1), fight.lives("Bo"), fight.standing.active]).toEqual([["Bo"], [2], "Ana"]);
  });

  it("of one turn skips none, and one of none is instant and takes the turn", () => {
    const fight = duel("Mage", "Soldier").do(cast("Ana", "Spark")).until("Ana");
    expect([fight.standing.round, fight.lives("Bo")]).toEqual([2, [5]]);
    expect([fight.do(cast("Ana", "Dart")).lives("Bo"), fight.standing.active]).toEqual([[3], "Bo"]);
  });

  it("needs its mana, which does not return", () => {
    const fight = duel("Mage", "Soldier").set("Ana", { mana: 2 });
    fight.turns(4);
    expect(fight.refusal(cast("Ana", "Bolt"))).toContain("takes 3 mana, and Ana has 2");
  });

  it("is wasted on a target who has died or gone", () => {
    for (const order of [{ verb: "set", values: { life: 0 } }, { verb: "remove" }] as const) {
      const fight = crowd()
        .do(cast("Ana", "Spark", "Elf"))
        .do({ ...order, who: "Elf" });
      expect(fight.until("Ana").told).toContain("wasted");
    }
  });

  it("is aimed at anyone in the lines by name or place, but harms no caster by their own aim", () => {
    const fight = crowd();
    expect(fight.refusal(cast("Ana", "Dart"))).toContain("Say whom");
    expect(fight.refusal(cast("Ana", "Dart", "Ana"))).toContain("It would work on Bo, Elf or Far");
    expect(fight.do(cast("Ana", "Dart", "b2")).lives("Elf")).toEqual([2]);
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
    const fight = duel("Mage", "Golem").do(cast("Ana", "Dart"));
    expect(fight.until("Ana").do(cast("Ana", "Spark")).until("Ana").lives("Bo")).toEqual([19]);
  });

  it("on its caster does not count the turn that it takes", () => {
    const fight = duel("Hermit", "Soldier").do(cast("Ana", "Harden"));
    expect(fight.do(attack("Bo"), 3).lives("Ana")).toEqual([5]);
    expect(fight.until("Bo").do(attack("Bo"), 3).lives("Ana")).toEqual([2]);
  });

  it("leaves nothing on somebody who dies and is brought back", () => {
    const fight = crowd().do(cast("Ana", "Daze", "Bo"));
    expect(fight.sheet("Bo")).toContain("stunned");
    expect(fight.set("Bo", { life: 0 }).set("Bo", { life: 1 }).sheet("Bo")).not.toContain("stunned");
  });
});

describe("W10: an incantation", () => {
  it("is broken by a wound, with the mana spent and the next turn free", () => {
    const fight = duel("Mage", "Soldier").do(cast("Ana", "Bolt")).do(attack("Bo"), 2);
    expect([fight.standing.active, fight.get("Ana")?.mana]).toEqual(["Ana", 6]);
    fight.turns(6);
    expect(fight.lives("Bo")).toEqual([6]);
  });

  it("outlasts a blow that is avoided, a stun and a correction", () => {
    const fight = duel("Mage", "Mage").do(cast("Ana", "Bolt")).set("Ana", { life: 2 }).do(attack("Bo"), 1);
    expect([fight.do(cast("Bo", "Daze")).lives("Bo"), fight.standing.active]).toEqual([[1], "Bo"]);
  });

  it("outlasts a hit that costs no life", () => {
    const fight = duel("Golem", "Mage").set("Ana", { mana: 3 }).give("ana", "Scroll").until("Ana");
    fight.do({ verb: "use", actor: "Ana", what: "Scroll" }).do(attack("Bo"), 6);
    expect(fight.until("Ana").lives("Ana", "Bo")).toEqual([21, 1]);
  });
});
