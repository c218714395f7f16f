import { describe, expect, it } from "vitest";
import { attack, cast, duel, move, react, type SealsFight } from "./setup.ts";

/** Ug has just hit Ana for 2. */
const hit = () =>
  duel("Knight", "A1", "Troll", "B1")
    .join("Guard", "Bo", "A5")
    .spawn("Troll", "Other")
    .start()
    .pass("Ana")
    .do(attack("Ug"), 6);
const answers = (fight: SealsFight, more: object) => fight.do({ verb: "reactions", who: "Ana", ...more });

describe("S11: a block", () => {
  it("is asked for, cancels the whole hit, and is then gone until the next round", () => {
    const fight = hit();
    expect(fight.cue()).toContain("Ana is about to lose 2 life. Block?");
    expect(fight.do(react("Ana", "yes")).do(attack("Ug"), 6).life("Ana")).toBe(18);
    expect(fight.pass("Ug", "Bo", "Other", "Ana").do(attack("Ug"), 6).standing.waitingFor).toBe("Ana");
  });

  it("can be kept, but does not carry over", () => {
    const fight = hit().do(react("Ana", "no")).pass("Ug", "Bo", "Other", "Ana").do(attack("Ug"), 6);
    expect(fight.cue()).toContain("Blocks left this round: 1");
  });

  it("is used by the GM's combatants on any hit that would cost life", () => {
    const fight = duel("Guard", "A1", "Ogre", "B1").start();
    expect(fight.do(attack("Ana", "Ug", { weapon: "Fists" }), 6).told).not.toContain("blocks");
    expect(fight.do(attack("Ana"), 6).told).toContain("Ug, who blocks");
  });

  it("does not stop a seal", () => {
    expect(duel("Mage", "A1", "Ogre", "B1").start().do(cast("Ana", "Spark"), 1).life("Ug")).toBe(28);
  });
});

describe("standing answers", () => {
  it.each([
    [{ block: "always" }, 20],
    [{ block: "never" }, 18],
    [{ from: 2 }, 20],
    [{ from: 3 }, 18],
  ])("%j settles the open question", (given, life) => {
    const fight = answers(hit(), given);
    expect([fight.standing.waitingFor, fight.life("Ana")]).toEqual([null, life]);
  });

  it("can have a player always strike, and the GM be asked", () => {
    const fight = answers(duel("Guard", "A1", "Ogre", "B1"), { opportunity: "always" });
    fight.do({ verb: "reactions", who: "Ug", block: "ask" }).start().pass("Ana");
    expect(fight.do(move("Ug", "D1"), 6).standing.waitingFor).toBe("Ug");
  });
});

describe("a correction in the middle of a reaction", () => {
  const leaving = () =>
    duel("Guard", "A1", "Troll", "B1").spawn("Troll", "Other").start().pass("Ana").do(move("Ug", "E1"));

  it("declines it with a skip", () => {
    expect(hit().do({ verb: "skip" }).life("Ana")).toBe(18);
    expect(leaving().do({ verb: "skip" }).get("Ug")).toMatchObject({ life: 30, at: "E1" });
  });

  it("drops the question if whoever was asked falls or is removed", () => {
    expect(hit().set("Ana", { life: 0 }).standing).toMatchObject({ waitingFor: null, active: "Ug" });
    expect(hit().do({ verb: "remove", who: "Ana" }).standing).toMatchObject({ waitingFor: null, active: "Ug" });
  });

  it("lets a hit land whose attacker is removed", () => {
    const fight = hit().do({ verb: "remove", who: "Ug" }).do(react("Ana", "no"));
    expect([fight.life("Ana"), fight.standing.active]).toEqual([18, "Bo"]);
  });

  it("ends the move of somebody who is placed, and frees one whose striker is", () => {
    expect(leaving().place("Ug", "B5").get("Ug")?.at).toBe("B5");
    expect(leaving().place("Ana", "A5").get("Ug")?.at).toBe("E1");
  });

  it("stops the move before a new wall", () => {
    expect(leaving().terrain("wall", "D1").do(react("Ana", "no")).get("Ug")?.at).toBe("C1");
  });

  it("closes the fight", () => {
    expect(hit().do({ verb: "end" }).standing).toMatchObject({ phase: "over", waitingFor: null, active: null });
  });
});

describe("the GM's block", () => {
  /** Ana's punch costs Ug 1 life. Bo's pistol would cost 4, and his knife 1. */
  const punched = (second: string, before: (fight: SealsFight) => unknown = () => {}) => {
    const fight = duel("Boxer", "A1", "Ogre", "B1").join(second, "Bo", "A2").start();
    before(fight);
    return fight.do(attack("Ana", "Ug", { weapon: "Long Knuckles" }), 6).told;
  };

  it("is kept from a hit of less than half of what somebody who is still to act can do", () => {
    expect(punched("Gunner")).not.toContain("blocks");
    expect(punched("Caller")).toContain("Ug, who blocks");
  });

  it("is not kept for somebody who has acted, or is out", () => {
    const fight = duel("Gunner", "A2", "Ogre", "B1").join("Boxer", "Bo", "A1").start().pass("Ana", "Ug");
    expect(fight.do(attack("Bo", "Ug", { weapon: "Long Knuckles" }), 6).told).toContain("Ug, who blocks");
    expect(punched("Gunner", (each) => each.set("Bo", { life: 0 }))).toContain("Ug, who blocks");
  });

  it("is kept for the attacker's own next blow", () => {
    const fight = duel("Swashbuckler", "A1", "Ogre", "B1").start();
    expect(fight.do(attack("Ana", "Ug", { weapon: "Knife" }), 6).told).not.toContain("blocks");
    expect(fight.do(attack("Ana", "Ug", { weapon: "Pistol" }), 6).told).toContain("Ug, who blocks");
  });

  it("is always spent on the last life", () => {
    expect(punched("Gunner", (fight) => fight.set("Ug", { life: 1 }))).toContain("Ug, who blocks");
  });
});
