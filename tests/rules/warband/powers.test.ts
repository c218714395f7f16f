import { describe, expect, it } from "vitest";
import { attack, draw, duel, use } from "./setup.ts";

describe("W13: a power", () => {
  it("may take the turn, its mana and one of its uses", () => {
    const table = duel("Monk", "Soldier").do(use("Ana", "Palm"));
    expect([table.lives("Bo"), table.get("Ana")?.mana, table.standing.active]).toEqual([[4], 0, "Bo"]);
    expect(table.until("Ana").refusal(use("Ana", "Palm"))).toContain("used up");
  });

  it("may be free, each once a turn", () => {
    const table = duel("Monk", "Soldier").do(use("Ana", "Focus")).do(use("Ana", "Breathe"));
    expect(table.refusal(use("Ana", "Focus"))).toContain("already used");
    expect(table.do(attack("Ana"), 6).lives("Bo")).toEqual([3]);
    expect(table.until("Ana").do(use("Ana", "Breathe")).do(attack("Ana"), 6).lives("Bo")).toEqual([2]);
  });

  it("is not free after a draw", () => {
    expect(duel("Monk", "Imp").do(draw("Ana", "Cap")).refusal(use("Ana", "Focus"))).toContain("After a draw");
  });

  it("may be passive", () => {
    const table = duel("Monk", "Soldier");
    expect(table.refusal(use("Ana", "Poise"))).toContain("always at work");
    expect(table.until("Bo").do(attack("Bo"), 3).lives("Ana")).toEqual([7]);
  });

  it("may be for its user only", () => {
    expect(duel("Monk", "Imp").refusal(use("Ana", "Focus", { target: "Bo" }))).toContain("only on themselves");
  });
});
