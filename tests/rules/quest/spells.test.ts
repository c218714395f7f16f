import { describe, expect, it } from "vitest";
import { attack, cast, HIT, QuestFight } from "./setup.ts";

const mage = (enemyAt = "C3") => new QuestFight().join("Mage", "Ana", "B3").spawn("Troll", "Ug", enemyAt);

describe("Q4: spells and special abilities", () => {
  it("need no roll, and a spell has so many uses a fight", () => {
    const fight = mage().start().do(cast("Ana", "Dart")).pass("Ug");
    expect(fight.lives("Ug")).toEqual([1]);
    expect(fight.refusal(cast("Ana", "Dart"))).toContain("used up Dart");
    expect(fight.offered("Ana", "cast", "Dart")).toEqual([]);
  });

  it("can be used every turn if they have no number of uses", () => {
    const fight = mage().start();
    for (let turn = 0; turn < 5; turn += 1) fight.do(cast("Ana", "Might")).pass("Ug");
    expect(fight.offered("Ana", "cast", "Might")).toEqual(["Ana"]);
  });

  it("need range and a line that no wall cuts", () => {
    expect(
      mage("F3")
        .start()
        .refusal(cast("Ana", "Dart", "Ug")),
    ).toContain("4 squares away, and the range is 3");
    expect(
      mage("E3")
        .walls("D3")
        .start()
        .refusal(cast("Ana", "Dart", "Ug")),
    ).toContain("A wall hides Ug");
  });

  it("must be the caster's own, and harm no ally", () => {
    const fight = mage().join("Guard", "Bo", "A1").start();
    expect(fight.refusal(cast("Ana", "Salve"))).toContain("no spell called “Salve”");
    expect(fight.refusal(cast("Ana", "Dart", "Bo"))).toBe("Bo is on the same side. It would work on Ug.");
    expect(fight.pass("Ana").refusal(cast("Bo", "Dart"))).toContain("nothing to cast");
  });
});

describe("an area", () => {
  it("can be aimed at a bare square, and spares allies and those behind it", () => {
    const fight = mage("E2").spawn("Troll", "Og", "E4").spawn("Troll", "Zug", "G3").join("Guard", "Bo", "D3").start();
    expect(fight.do(cast("Ana", "Blast", "E3")).lives("Ug", "Og", "Zug", "Bo")).toEqual([2, 2, 3, 4]);
  });

  it("is refused where it would reach nobody", () => {
    expect(
      mage("H6")
        .start()
        .refusal(cast("Ana", "Blast", "D3")),
    ).toContain("it would do nothing");
  });

  it("is not offered at a square whose name a combatant bears", () => {
    const fight = mage("E3").spawn("Rat", "D3", "H6").start();
    expect(fight.offered("Ana", "cast", "Blast")).toContain("D2");
    expect(fight.offered("Ana", "cast", "Blast")).not.toContain("D3");
  });

  it("does not spread through a wall", () => {
    const fight = new QuestFight()
      .walls("B3")
      .join("Shaman", "Ana", "A3")
      .spawn("Troll", "Ug", "C3")
      .spawn("Troll", "Og", "A1")
      .start();
    expect(fight.do(cast("Ana", "Quake")).lives("Ug", "Og")).toEqual([3, 2]);
  });
});

describe("lasting effects", () => {
  it("stun for so many of the bearer's turns", () => {
    const fight = mage().start().do(cast("Ana", "Daze"));
    expect(fight.told).toContain("Ug is stunned, and loses the turn");
    expect(fight.turns(3)).toEqual(["Ana", "Ana", "Ug"]);
  });

  it("keep a stunned enemy from acting out of order", () => {
    const fight = new QuestFight().join("Mage", "Ana", "A1").spawn("Rat").spawn("Troll", "Ug", "B1").start();
    expect(fight.do(cast("Ana", "Daze")).awaited).toEqual(["Rat"]);
  });

  it("add dice for so many turns, not counting the one of the casting", () => {
    const fight = mage().start().do(cast("Ana", "Might")).pass("Ug");
    fight.do(attack("Ana"), 1, 1, 6).pass("Ug").do(attack("Ana"), 3, 4, 6).pass("Ug");
    expect(fight.do(attack("Ana"), ...HIT).lives("Ug")).toEqual([1]);
  });

  it("are renewed by the same spell, and do not add up", () => {
    const fight = mage().start().do(cast("Ana", "Might")).pass("Ug").do(cast("Ana", "Might")).pass("Ug", "Ana", "Ug");
    expect(fight.do(attack("Ana"), 3, 4, 6).lives("Ug")).toEqual([2]);
  });

  it("take no stat below zero", () => {
    const fight = mage().join("Guard", "Bo", "C2").start().do(cast("Ana", "Hobble"));
    expect(fight.do(attack("Bo"), 1).lives("Ug")).toEqual([2]);
    expect(fight.offered("Ug", "move")).toEqual([]);
  });

  it("end when their bearer faints", () => {
    const fight = mage()
      .spawn("Rat")
      .start()
      .do(cast("Ana", "Daze", "Ug"))
      .life("Ug", 0)
      .life("Ug", 3);
    expect(fight.turns(3)).toEqual(["Rat", "Ana", "Ug"]);
  });
});

describe("other effects", () => {
  it.each([
    ["C3", "H1", "E3"],
    ["C4", "H1", "E6"],
    ["C3", "E3", "D3"],
    ["A3", "H1", "A3"],
  ])("push from %s straight away, with a wall on %s, to %s", (from, wall, to) => {
    expect(mage(from).walls(wall).start().do(cast("Ana", "Shove")).get("Ug")?.at).toBe(to);
  });

  it("push nobody into another", () => {
    const fight = mage().spawn("Rat", "Rat", "E3").start();
    expect(fight.do(cast("Ana", "Shove", "Ug")).get("Ug")?.at).toBe("D3");
  });

  it("give the help in a harmful spell to its caster", () => {
    expect(mage().life("Ana", 1).start().do(cast("Ana", "Leech")).lives("Ana", "Ug")).toEqual([2, 2]);
  });

  it("do nothing more to somebody whom the spell has felled", () => {
    const fight = new QuestFight().join("Shaman", "Ana", "A1").spawn("Rat", "Rat", "B1").start();
    expect(fight.do(cast("Ana", "Smash")).get("Rat")).toMatchObject({ life: 0, at: "B1" });
  });
});

it("help that is centred on an opponent is told as cast at their square", () => {
  const fight = new QuestFight().join("Healer", "Ana", "B3").spawn("Troll", "Ug", "C3").start();
  expect(fight.do(cast("Ana", "Blessing", "Ug")).told).toContain("Ana casts Blessing at C3");
});
