import { describe, expect, it } from "vitest";
import { cast, potion, QuestFight } from "./setup.ts";

const party = (healer: string) =>
  new QuestFight()
    .join(healer, "Ana", "A1")
    .join("Guard", "Near", "B2")
    .join("Guard", "Further", "C1")
    .join("Guard", "Far", "D1")
    .spawn("Troll", "Ug", "A2")
    .start();

describe("Q11: a potion", () => {
  it.each([
    [1, 3],
    [3, 4],
  ])("takes its user from %i lives to %i of 4", (before, life) => {
    expect(party("Porter").life("Ana", before).do(potion("Ana")).get("Ana")).toMatchObject({ life, potions: 1 });
  });

  it("goes to a neighbouring ally, and no further", () => {
    const fight = party("Porter").life("Near", 1).life("Further", 1);
    expect(fight.offered("Ana", "use")).toEqual(["Near"]);
    expect(fight.refusal(potion("Ana", "Further"))).toBe("Further is 2 squares away. It would work on Near.");
    expect(fight.do(potion("Ana", "Near")).lives("Near")).toEqual([3]);
    expect(fight.get("Ana")?.potions).toBe(1);
  });

  it("is refused for the unhurt, for an opponent, and when none is left", () => {
    expect(party("Porter").refusal(potion("Ana"))).toBe("Ana is not hurt.");
    expect(party("Porter").life("Ug", 1).refusal(potion("Ana", "Ug"))).toBe("Ug is an opponent.");
    expect(party("Guard").life("Ana", 1).refusal(potion("Ana"))).toBe("Ana has no potion left.");
  });

  it("works the same for an enemy", () => {
    const fight = party("Guard").life("Ug", 1).pass("Ana", "Near", "Further", "Far");
    expect(fight.do(potion("Ug")).get("Ug")).toMatchObject({ life: 3, potions: 0 });
  });
});

describe("Q11: a healing spell", () => {
  it("has its own amount and range", () => {
    const fight = party("Medic").life("Further", 1).life("Far", 1);
    expect(fight.refusal(cast("Ana", "Salve", "Far"))).toContain("3 squares away, and the range is 2");
    expect(fight.do(cast("Ana", "Salve", "Further")).lives("Further")).toEqual([4]);
  });

  it("defaults to its caster, and does not pass the maximum", () => {
    expect(party("Medic").life("Ana", 1).do(cast("Ana", "Salve")).lives("Ana")).toEqual([2]);
  });

  it("is refused for the unhurt and for an opponent", () => {
    const fight = party("Medic").life("Ug", 1);
    expect(fight.refusal(cast("Ana", "Salve", "Near"))).toBe("Near is not hurt.");
    expect(fight.refusal(cast("Ana", "Salve", "Ug"))).toBe("Ug is an opponent.");
  });
});
