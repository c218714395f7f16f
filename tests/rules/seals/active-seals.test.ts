import { describe, expect, it } from "vitest";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { seals } from "../../../src/rules/seals/index.ts";
import { GM } from "../../support/test-fight.ts";
import { act, cast, duel, move, type SealsFight } from "./setup.ts";

const mage = (map?: string) => duel("Mage", "A1", "Troll", "E1", map).spawn("Troll", "Other", "H1").start();
const nextRound = (fight: SealsFight) => fight.pass("Ana", "Ug", "Other");
const release = (spell: string, target?: string) => ({ verb: "release", actor: "Ana", spell, target }) as const;

describe("S18: an active seal", () => {
  it("repeats only when it is kept up, at any distance, and the cue says what that costs", () => {
    const fight = nextRound(mage().do(cast("Ana", "Blaze"))).place("Ug", "H5");
    expect(fight.cue()).toContain("Up: Blaze on Ug. /concentrate or /cast to keep it, for 2 concentration.");
    expect(fight.life("Ug")).toBe(28);
    expect(fight.do(act("concentrate", "Ana")).life("Ug")).toBe(26);
  });

  it("is kept up by a cast, which must be affordable on top", () => {
    const fight = nextRound(mage().do(cast("Ana", "Blaze")).do(cast("Ana", "Ward"))).do(move("Ana", "A2"));
    expect(fight.refusal(cast("Ana", "Spark", "Ug"))).toContain("/release");
    expect(fight.do(cast("Ana", "Mend")).life("Ug")).toBe(26);
  });

  it("lapses with a turn in which it is not kept up", () => {
    const fight = nextRound(mage().do(cast("Ana", "Blaze"))).pass("Ana");
    expect(fight.told).toContain("Blaze fades");
    expect(fight.pass("Ug", "Other").do(act("concentrate", "Ana")).life("Ug")).toBe(28);
  });

  it("cannot be cast on the same target again, and is released for free", () => {
    const fight = mage()
      .place("Other", "D2")
      .do(cast("Ana", "Blaze", "Ug"))
      .do(cast("Ana", "Blaze", "Other"));
    expect(fight.refusal(cast("Ana", "Blaze", "Ug"))).toContain("already on Ug");
    expect(fight.refusal(release("Blaze"))).toContain("Ug or Other");
    nextRound(fight).do(release("Blaze", "Ug")).do(act("concentrate", "Ana"));
    expect([fight.life("Ug"), fight.life("Other"), fight.get("Ana")?.actions]).toEqual([28, 26, 1]);
  });

  it("is resisted anew each time", () => {
    const fight = nextRound(
      mage()
        .place("Ug", "B1")
        .do(cast("Ana", "Chains", "Ug"), 1),
    );
    expect(fight.do(act("concentrate", "Ana"), 6).pass("Ana").cue(GM)).toContain("4 steps");
    expect(fight.pass("Ug", "Other").do(act("concentrate", "Ana"), 1).pass("Ana").cue(GM)).toContain("0 steps");
  });

  it("ends when its caster or its target is out", () => {
    const burning = () => mage().join("Guard", "Bo", "A5", {}, 1).do(cast("Ana", "Blaze"));
    for (const who of ["Ana", "Ug"]) expect(burning().set(who, { life: 0 }).told).toContain("Blaze ends");
  });

  it("may fell the target of the cast that keeps it up, which then costs nothing", () => {
    const fight = nextRound(mage().do(cast("Ana", "Blaze"))).set("Ug", { life: 2 });
    expect(fight.do(cast("Ana", "Spark", "Ug")).cue()).toContain("4 concentration");
  });

  it("leaves behind a condition that has a time of its own", () => {
    const fight = duel("Adept", "A1", "Troll", "B1").start().do(cast("Ana", "Chill")).do(release("Chill"));
    expect(fight.pass("Ana").refusal(move("Ug", "C1"))).toContain("cannot move");
  });
});

describe("S18: ice walls and whirlpools", () => {
  it("bar everyone's way and line, until the end of the caster's turn that does not keep them up", () => {
    const fight = mage("8x1").do(cast("Ana", "Barrier", "C1"));
    expect(fight.refusal(cast("Ana", "Spark", "Ug"))).toContain("A wall hides Ug");
    expect(fight.pass("Ana").refusal(move("Ug", "B1"))).toContain("no way");
    expect(fight.pass("Ug", "Other").refusal(move("Ana", "C1"))).toContain("C1 is a wall");
    expect(fight.pass("Ana").do(move("Ug", "B1")).get("Ug")?.at).toBe("B1");
  });

  it("cost friend and foe more steps", () => {
    const fight = mage("8x1").do(cast("Ana", "Eddy", "C1"));
    expect(fight.refusal(move("Ana", "D1"))).toContain("6 steps away");
    expect(fight.pass("Ana").do(move("Ug", "Ana")).get("Ug")?.at).toBe("C1");
  });

  it("show on the map", () => {
    const { board } = seals.scene(mage().do(cast("Ana", "Barrier", "C1")).state, CHANNEL);
    expect(board).toMatchObject({
      tiles: expect.arrayContaining([expect.objectContaining({ column: 2, seal: "wall" })]),
    });
  });

  it("need a bare hex for a wall, but leave no gap for the hidden", () => {
    const fight = mage().spawn("Troll", "Lurker", "C3", { hidden: true, initiative: 0 });
    expect(fight.refusal(cast("Ana", "Barrier", "Ug"))).toContain("Ug is on E1");
    expect(fight.do(cast("Ana", "Barrier", "C3")).state.seals[0]?.walls).toHaveLength(1);
  });

  it("do not add up where two overlap", () => {
    const fight = mage("8x1")
      .do(cast("Ana", "Eddy", "C1"))
      .do(cast("Ana", "Eddy", "D1"));
    expect(fight.refusal(move("Ana", "D1"))).toContain("6 steps away");
  });

  it("slow more with the caster's power", () => {
    const fight = duel("Adept", "A1", "Troll", "H1", "8x1")
      .start()
      .do(cast("Ana", "Mire", "B1"));
    expect(fight.refusal(move("Ana", "C1"))).toContain("5 steps away");
  });
});
