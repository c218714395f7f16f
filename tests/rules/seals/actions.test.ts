import { describe, expect, it } from "vitest";
import { attack, duel, move } from "./setup.ts";

const potion = { verb: "use", actor: "Ana", what: "potion" } as const;
const tower = (hero = "Guard") =>
  duel(hero, "A1", "Troll", "E1", "8x1").terrain("raised", "C1:E1").terrain("ladder", "B1");

describe("S5: actions and steps", () => {
  it("are split as the player likes, and the cue shows what is left", () => {
    const fight = duel("Guard", "A1", "Troll", "D1").start().do(move("Ana", "Ug")).do(attack("Ana"), 1);
    expect(fight.cue()).toBe("Ana’s turn.\nLeft: 2 actions, 2 steps");
    expect(fight.refusal(move("Ana", "C5"))).toContain("4 steps away, and Ana has 2");
  });

  it("cross allies, but not opponents", () => {
    const fight = duel("Guard", "A1", "Troll", "D1", "8x1").join("Guard", "Bo", "B1").start();
    expect(fight.refusal(move("Ana", "B1"))).toContain("Bo is on B1");
    expect(fight.refusal(move("Ana", "E1"))).toContain("no way");
    expect(fight.do(move("Ana", "C1")).get("Ana")?.at).toBe("C1");
  });

  it("end the turn by themselves once only passing is legal", () => {
    const fight = duel("Guard", "A1", "Troll", "F1").start().do(move("Ana", "E1")).do(attack("Ana"), 1);
    expect(fight.standing.active).toBe("Ana");
    expect(fight.do(attack("Ana"), 1).standing.active).toBe("Ug");
  });

  it("do not run on for ever when nobody can do anything", () => {
    expect(duel("Statue", "A1", "Statue", "H1").start().standing).toMatchObject({ phase: "fight", round: 2 });
  });
});

describe("S5: ladders", () => {
  it("cost 2 actions, up or down", () => {
    const fight = tower().start().do(move("Ana", "C1"));
    expect(fight.get("Ana")).toMatchObject({ at: "C1", actions: 2 });
    expect(fight.do(move("Ana", "B1")).get("Ana")).toMatchObject({ at: "B1", actions: 0 });
    expect(fight.refusal(move("Ana", "C1"))).toContain("costs 2 actions, and Ana has 0 left");
  });

  it("are the only way between the levels", () => {
    expect(tower().terrain("floor", "B1").start().refusal(move("Ana", "C1"))).toContain("no free ladder");
  });

  it("do not let melee reach between the levels, which a shot does", () => {
    expect(tower().place("Ana", "F1").start().refusal(attack("Ana", "Ug"))).toContain("another level");
    expect(tower("Scout").start().do(attack("Ana"), 6).life("Ug")).toBe(27);
  });

  it("are climbed on the way up to somebody", () => {
    expect(tower().place("Ug", "D1").start().do(move("Ana", "Ug")).get("Ana")?.at).toBe("C1");
  });
});

describe("S5: a potion", () => {
  it("costs 1 action and heals its drinker by 5, up to the maximum", () => {
    const fight = duel("Guard", "A1", "Troll", "H1").start().set("Ana", { life: 12 });
    expect(fight.do(potion).get("Ana")).toMatchObject({ life: 17, actions: 3, potions: 1 });
    expect(fight.do(potion).life("Ana")).toBe(20);
    expect(fight.refusal(potion)).toContain("no potion");
  });

  it("is not wasted on the unhurt, nor given away", () => {
    const fight = duel("Guard", "A1", "Troll", "H1").join("Guard", "Bo", "B1").start().set("Bo", { life: 1 });
    expect(fight.refusal(potion)).toContain("not hurt");
    expect(fight.refusal({ ...potion, target: "Bo" })).toContain("only whoever drinks it");
  });
});

describe("S12: a new round", () => {
  it("refreshes actions and steps", () => {
    const fight = duel("Guard", "A1", "Troll", "D1").start().do(move("Ana", "C1")).do(attack("Ana"), 1);
    expect(fight.pass("Ana").get("Ana")?.actions).toBe(2);
    expect(fight.pass("Ug").cue()).toContain("4 actions, 4 steps");
  });
});
