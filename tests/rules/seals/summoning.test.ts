import { describe, expect, it } from "vitest";
import { seals } from "../../../src/rules/seals/index.ts";
import { act, duel } from "./setup.ts";

const caller = () => duel("Caller", "A1", "Troll", "H1").start();
const summon = act("summon", "Ana");

describe("S19: a summoned monster", () => {
  it("costs 1 action, appears beside its summoner under the same player, and acts at once", () => {
    const fight = caller().do(summon);
    expect(seals.awaited(fight.state)).toMatchObject([{ name: "Wolf", owner: "ana" }]);
    expect([fight.get("Wolf")?.at, fight.get("Ana")?.actions]).toEqual(["B1", 1]);
    expect(fight.turns(3)).toEqual(["Wolf", "Ana", "Ug"]);
  });

  it("is numbered only if its name is taken, and follows its summoner in later rounds", () => {
    const fight = caller().do(summon).pass("Wolf").do(summon).pass("Wolf 2", "Ana");
    fight.join("Guard", "Bo", "A5", {}, 1).set("Bo", { initiative: 20 }).pass("Ug", "Bo");
    expect(fight.turns(5)).toEqual(["Ana", "Wolf", "Wolf 2", "Bo", "Ug"]);
  });

  it("needs a card and a free hex", () => {
    expect(caller().terrain("wall", "B1").place("Ug", "A2").refusal(summon)).toContain("No hex beside Ana is free");
    const fight = caller().do(summon).pass("Wolf").do(summon).pass("Wolf 2", "Ana", "Ug");
    expect(fight.refusal(summon)).toContain("every monster");
  });

  it("never appears in lava or beyond it", () => {
    expect(caller().terrain("lava", "B1").do(summon).get("Wolf")?.at).toBe("A2");
    expect(caller().terrain("lava", "B1 A2").refusal(summon)).toContain("No hex beside Ana is free");
    const ledge = duel("Caller", "A1", "Troll", "C1", "3x1").start().terrain("lava", "B1");
    expect(ledge.refusal(summon)).toContain("No hex beside Ana is free");
  });

  it("fights on when its summoner is out, and has no share in the coins", () => {
    const fight = caller().do(summon).set("Ana", { life: 0 });
    expect(fight.turns(3)).toEqual(["Wolf", "Ug", "Wolf"]);
    fight.set("Ug", { life: 0 }).do({ verb: "loot" });
    expect([fight.get("Ana")?.gold, fight.get("Wolf")?.gold]).toEqual([7, 0]);
  });

  it("gives the turn back if it is removed", () => {
    expect(caller().do(summon).do({ verb: "remove", who: "Wolf" }).standing.active).toBe("Ana");
  });

  it("cannot wait in the turn that it takes at once", () => {
    expect(caller().set("Ug", { initiative: 20 }).do(summon).refusal(act("wait", "Wolf"))).toContain("too late");
  });
});
