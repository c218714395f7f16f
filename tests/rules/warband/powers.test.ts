import { describe, expect, it } from "vitest";
import { attack, draw, duel, use } from "./setup.ts";

describe("W13: a power", () => {
  it("may take the turn, its mana and one of its uses", () => {
    const fight = duel("Monk", "Soldier").do(use("Ana", "Palm"));
    expect([fight.lives("Bo"), fight.get("Ana")?.mana, fight.standing.active]).toEqual([[4], 0, "Bo"]);
    expect(fight.until("Ana").refusal(use("Ana", "Palm"))).toContain("used up");
  });

  it("may be free, each once a turn", () => {
    const fight = duel("Monk", "Soldier").do(use("Ana", "Focus")).do(use("Ana", "Breathe"));
    expect(fight.refusal(use("Ana", "Focus"))).toContain("already used");
    expect(fight.do(attack("Ana"), 6).lives("Bo")).toEqual([3]);
    expect(fight.until("Ana").do(use("Ana", "Breathe")).do(attack("Ana"), 6).lives("Bo")).toEqual([2]);
  });

  it("is not free after a draw", () => {
    expect(duel("Monk", "Imp").do(draw("Ana", "Cap")).refusal(use("Ana", "Focus"))).toContain("After a draw");
  });

  it("may be passive", () => {
    const fight = duel("Monk", "Soldier");
    expect(fight.refusal(use("Ana", "Poise"))).toContain("always at work");
    expect(fight.until("Bo").do(attack("Bo"), 3).lives("Ana")).toEqual([7]);
  });

  it("may be for its user only", () => {
    expect(duel("Monk", "Imp").refusal(use("Ana", "Focus", { target: "Bo" }))).toContain("only on themselves");
  });
});
