import { describe, expect, it } from "vitest";
import { act, cast, duel, move } from "./setup.ts";

describe("S17: whoever a wall leaves no step", () => {
  it("rolls against 6 when it is cast and whenever it is kept up, and ends it", () => {
    const fight = duel("Jailer", "A1", "Troll", "E3")
      .start()
      .do(cast("Ana", "Ring", "Ug"), 5)
      .pass("Ana");
    expect(fight.state.seals).toHaveLength(1);
    expect(fight.do(act("concentrate", "Ana"), 6).state.seals).toEqual([]);
  });

  it("rolls too if an opponent fills the only gap", () => {
    expect(
      duel("Jailer", "D3", "Troll", "E3")
        .start()
        .do(cast("Ana", "Ring", "Ug"), 6).state.seals,
    ).toEqual([]);
  });

  it("rolls too if an ally shares the cell", () => {
    const fight = duel("Jailer", "A1", "Troll", "F1")
      .spawn("Troll", "Og", "G1")
      .terrain("wall", "G2")
      .terrain("wall", "H1");
    expect(fight.start().do(cast("Ana", "Ring", "Ug"), 1, 6).state.seals).toEqual([]);
  });

  it("does not roll while a step is left", () => {
    expect(
      duel("Jailer", "A1", "Troll", "F3")
        .start()
        .do(cast("Ana", "Ring", "D3")).state.seals,
    ).toHaveLength(1);
  });
});

it("S18: a seal that is kept up does not act through a wall, and acts again once the line is clear", () => {
  const fight = duel("Mage", "A1", "Troll", "D1")
    .start()
    .do(cast("Ana", "Blaze", "Ug"))
    .pass("Ana", "Ug");
  fight.terrain("wall", "C1").do(act("concentrate", "Ana"));
  expect([fight.life("Ug"), fight.told]).toEqual([28, expect.stringContaining("A wall keeps Blaze from Ug")]);
  fight.pass("Ana").do(move("Ug", "E1")).pass("Ug").terrain("floor", "C1").do(act("concentrate", "Ana"));
  expect(fight.life("Ug")).toBe(26);
});
