import { describe, expect, it } from "vitest";
import { draw, WarbandFight } from "./setup.ts";

const three = () =>
  new WarbandFight()
    .team("ana", "Mage Ana A1", "Imp Pet B1", "Imp Spare reserve")
    .team("bo", "Soldier Bo")
    .team("cy", "Imp Cy")
    .start();

describe("the host's corrections", () => {
  it("set life, mana and the team's gold, all or nothing", () => {
    const fight = three().set("Ana", { life: 2, mana: 1, gold: 9 });
    expect([fight.get("Ana"), fight.gold("ana")]).toMatchObject([{ life: 2, mana: 1 }, 9]);
    expect(fight.refusal({ verb: "set", who: "Bo", values: { life: 7, gold: 1 } })).toContain("at most 6");
    expect(fight.refusal({ verb: "set", who: "Bo", values: { life: 1, potions: 1 } })).toContain("potions");
    expect(fight.refusal({ verb: "set", who: "Spare", values: { life: 0 } })).toContain("reserve");
  });

  it.each([{ verb: "set", values: { life: 0 } }, { verb: "remove" }] as const)(
    "close an open turn whose character goes by $verb, and earn nobody gold",
    (order) => {
      const fight = three()
        .do(draw("Ana", "Cap"))
        .do({ ...order, who: "Ana" });
      expect([fight.standing.active, fight.options("attack").length, fight.gold("bo")]).toEqual(["Bo", 2, 6]);
    },
  );

  it("bring back the dead, to an empty place, and their team with them", () => {
    const fight = three().set("Pet", { life: 0 }).do({ verb: "place", who: "Ana", at: "B1" }).set("Pet", { life: 1 });
    expect(fight.get("Pet")).toMatchObject({ at: "C1", down: false });
    expect(fight.set("Cy", { life: 0 }).set("Cy", { life: 1 }).told).toContain("cy is back in the fight");
  });

  it("swap places without taking a turn", () => {
    const fight = three().do({ verb: "place", who: "Pet", at: "A1" });
    expect([fight.get("Ana")?.at, fight.standing.active]).toEqual(["B1", "Ana"]);
  });

  it("end a fight with no winner", () => {
    expect(three().do({ verb: "end" }).standing).toMatchObject({ phase: "over", winner: null, active: null });
  });
});
