import { describe, expect, it } from "vitest";
import { recruit, WarbandFight } from "./setup.ts";

const army = (gold: number) =>
  new WarbandFight({ gold })
    .team("ana", "Mage Ana A1", "Soldier Spare reserve", "Reaver Big reserve", "Soldier Sol B1")
    .team("bo", "Soldier Bo A1")
    .start();

describe("W15: recruiting", () => {
  it("may not pass the strength at the start, whatever the host's limit", () => {
    const fight = army(20);
    expect(fight.refusal(recruit("Ana", "Spare"))).toContain("strength 10, above the 7");
    expect(fight.set("Sol", { life: 0 }).refusal(recruit("Ana", "Big"))).toContain("strength 8");
  });

  it("costs twice the value, and needs an empty place", () => {
    expect(army(5).set("Sol", { life: 0 }).refusal(recruit("Ana", "Spare"))).toContain("costs 6 gold");
    const fight = army(6).set("Sol", { life: 0 });
    expect(fight.refusal(recruit("Ana", "Spare", "A1"))).toContain("already on A1");
    expect(fight.do(recruit("Ana", "Spare", "B1")).gold("ana")).toBe(0);
  });

  it("brings a new member with full life and no morale, who acts from the next round", () => {
    const fight = army(6).set("Sol", { life: 0 }).do(recruit("Ana", "Spare"));
    expect([fight.lives("Spare"), fight.turns(4)]).toEqual([[5], ["Bo", "Ana", "Bo", "Spare"]]);
  });
});
