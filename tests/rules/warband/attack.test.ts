import { describe, expect, it } from "vitest";
import { attack, duel, use, WarbandFight } from "./setup.ts";

describe("W5: melee", () => {
  const lines = () =>
    new WarbandFight()
      .team("ana", "Soldier Sol E3", "Reaver Rear A2", "Imp Imp A1")
      .team("bo", "Golem Wall B1", "Imp Hid B3");

  it("goes from any column's front to any other's", () => {
    const fight = lines().start();
    expect(fight.refusal(attack("Sol", "Hid"))).toContain("You can attack Wall");
    expect(fight.refusal(attack("Sol", "Imp"))).toContain("same side");
    expect(fight.do(attack("Sol"), 1).refusal(attack("Rear", "Wall"))).toContain("stands behind a teammate");
  });

  it("reaches whoever stood behind the dead", () => {
    expect(lines().start().set("Wall", { life: 0 }).do(attack("Sol", "Hid"), 2).get("Hid")?.down).toBe(true);
  });

  it("does 1 damage with no weapon, even with a shield", () => {
    const fight = duel("Mage", "Soldier").give("ana", "Targe").do(use("Ana", "Targe")).until("Ana");
    expect(fight.do(attack("Ana"), 3).lives("Bo")).toEqual([5]);
  });
});

describe("W6: defence", () => {
  it("avoids the whole blow on a roll at or below it", () => {
    expect(duel("Soldier", "Soldier").do(attack("Ana"), 2).lives("Bo")).toEqual([6]);
    expect(duel("Soldier", "Soldier").do(attack("Ana"), 3).told).toMatch(/loses 3 life \(🎲 3 vs Defence 2 · ❤️ 3 left/);
  });

  it("is never raised above 5", () => {
    const fight = duel("Soldier", "Soldier").give("ana", "Mail", "Band", "Targe");
    for (const card of ["Mail", "Band", "Targe"]) fight.until("Ana").do(use("Ana", card));
    expect(fight.do(attack("Bo"), 5).until("Bo").do(attack("Bo"), 6).lives("Ana")).toEqual([3]);
  });

  it("of 6 in a stat block is not lowered to 5", () => {
    expect(duel("Soldier", "Wisp").do(attack("Ana"), 6).lives("Bo")).toEqual([4]);
  });
});

describe("W7: two weapons", () => {
  it("are rolled separately, in listed order", () => {
    expect(duel("Reaver", "Golem").do(attack("Ana"), 1, 1).lives("Bo")).toEqual([19]);
    expect(duel("Reaver", "Reaver").do(attack("Ana"), 1, 2).lives("Bo")).toEqual([6]);
  });

  it("roll nothing once the target is dead", () => {
    expect(duel("Reaver", "Imp").do(attack("Ana"), 2).standing.winner).toBe("ana");
  });

  it("leave out the one that cannot reach", () => {
    const fight = new WarbandFight().team("ana", "Raider Ana").team("bo", "Soldier Sol A1", "Soldier Hid A2").start();
    expect(fight.options("attack").map(({ chance }) => chance?.toFixed(4))).toEqual(
      [7 / 9, 1 / 3].map((p) => p.toFixed(4)),
    );
    expect(fight.do(attack("Ana", "Hid"), 4, 3).lives("Hid")).toEqual([4]);
  });
});

describe("W8: a missile", () => {
  it("needs a 4, 5 or 6 from any line, and then meets the defence", () => {
    const fight = new WarbandFight()
      .team("ana", "Imp Imp A1", "Ranger Ana A2")
      .team("bo", "Soldier Sol A1", "Soldier Bo A2");
    expect(fight.start().do(attack("Ana", "Bo"), 3).told).toContain("misses Bo (🎲 3, needing 4)");
    expect(fight.until("Ana").do(attack("Ana", "Bo"), 4, 2).lives("Bo")).toEqual([6]);
    expect(fight.until("Ana").do(attack("Ana", "Bo"), 4, 3).lives("Bo")).toEqual([4]);
  });
});
