import { describe, expect, it } from "vitest";
import { act, duel, move, SealsFight } from "./setup.ts";

const tied = () =>
  new SealsFight().spawn("Troll", "Ug", "H1", { initiative: 3 }).join("Guard", "Ana").join("Guard", "Bo");

describe("S1: the arena", () => {
  it("has rows 2, 4, 6… half a hex to the right", () => {
    const neighbours = ["B1", "C1", "A2", "C2", "B3", "C3"];
    const isNeighbour = (at: string) => duel("Guard", "B2", "Troll", at).start().options("Ana", "attack").length > 0;
    expect([...neighbours, "A1", "A3"].filter(isNeighbour)).toEqual(neighbours);
  });

  it("places the unplaced at their own side", () => {
    const fight = new SealsFight().spawn("Troll", "Ug").join("Guard", "Ana");
    expect([fight.get("Ana")?.at, fight.get("Ug")?.at]).toEqual(["A3", "H3"]);
  });
});

describe("S2: initiative", () => {
  it("is 1d6 + React, rolled in order of entry by those without a fixed value", () => {
    const fight = new SealsFight()
      .spawn("Troll", "Ug")
      .spawn("Troll", "Set", "G1", { initiative: 6 })
      .join("Knight", "Ana");
    expect(fight.do({ verb: "start" }, 4, 5).told).toContain("Ana (5+2=7)");
    expect(fight.turns(4)).toEqual(["Ana", "Set", "Ug", "Ana"]);
  });

  it("gives a latecomer their place, in this round if it is still to come", () => {
    const fight = tied().do({ verb: "start" }, 5, 1);
    fight.join("Guard", "Early", undefined, {}, 6).spawn("Troll", "Late", undefined, {}, 2);
    expect(fight.turns(6)).toEqual(["Ana", "Ug", "Late", "Bo", "Early", "Ana"]);
  });

  it("can be set in the fight, without anyone gaining or losing a turn", () => {
    const fight = tied().start().pass("Ug").set("Ug", { initiative: 0 }).set("Bo", { initiative: 30 });
    expect(fight.turns(5)).toEqual(["Ana", "Bo", "Bo", "Ana", "Ug"]);
  });
});

describe("S3: ties", () => {
  it("go to an enemy who wins ties, then to heroes, then by order of entry", () => {
    const fight = tied().spawn("Rival", "Rival").do({ verb: "start" }, 3, 3, 3);
    expect(fight.turns(4)).toEqual(["Rival", "Ana", "Bo", "Ug"]);
  });

  it("let a player wait for the next tied combatant, once a round", () => {
    const fight = tied().do({ verb: "start" }, 3, 3).do(act("wait", "Ana")).pass("Bo");
    expect(fight.refusal(act("wait", "Ana"))).toContain("already waited");
    expect(fight.turns(3)).toEqual(["Ana", "Ug", "Ana"]);
  });

  it("allow no waiting once the turn has begun, or with nobody tied", () => {
    const fight = tied().do({ verb: "start" }, 3, 4);
    expect(fight.refusal(act("wait", "Bo"))).toContain("Nobody");
    expect(fight.pass("Bo").do(move("Ana", "B3")).refusal(act("wait", "Ana"))).toContain("too late");
  });

  it("do not show a hidden enemy", () => {
    const fight = duel("Guard", "A1", "Troll", "H1").spawn("Troll", "Lurker", "H5", { hidden: true, initiative: 6 });
    expect(fight.do({ verb: "start" }, 6, 1).options("Ana", "wait")).toEqual([]);
  });
});

describe("S4: a wild monster's initiative", () => {
  it("is its move plus its league, with no die", () => {
    expect(duel("Guard", "A1", "Wolf", "H1").do({ verb: "start" }, 6).told).toContain("Ug (5+2=7)");
  });

  it("can still be set", () => {
    const fight = new SealsFight().join("Guard", "Ana").spawn("Wolf", "Ug", "H1", { initiative: 0 });
    expect(fight.do({ verb: "start" }, 1).standing.active).toBe("Ana");
  });
});

describe("S3: waiting for somebody", () => {
  const tied = (first: string) => {
    const fight = new SealsFight().join(first, "Ana").join("Guard", "Bo").join("Guard", "Cy").spawn("Troll", "Ug");
    for (const name of ["Ana", "Bo", "Cy"]) fight.set(name, { initiative: 5 });
    return fight.set("Ug", { initiative: 0 }).do({ verb: "start" });
  };

  it("lets everyone up to them go first, if they are tied", () => {
    const fight = tied("Guard");
    expect(fight.refusal({ verb: "wait", actor: "Ana", for: "Ug" })).toContain("cannot wait for Ug");
    fight.do({ verb: "wait", actor: "Ana", for: "Cy" }).do({ verb: "wait", actor: "Bo", for: "Cy" });
    expect(fight.turns(4)).toEqual(["Cy", "Bo", "Ana", "Ug"]);
  });

  it("takes one's own monsters along", () => {
    const fight = tied("Caller");
    fight.try(act("summon", "Ana"));
    fight.pass("Wolf", "Ana", "Bo", "Cy", "Ug").do(act("wait", "Ana"));
    expect(fight.turns(4)).toEqual(["Bo", "Ana", "Wolf", "Cy"]);
  });
});
