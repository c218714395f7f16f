import { describe, expect, it } from "vitest";
import { english } from "../../support/test-fight.ts";
import { act, attack, cast, duel, move, react } from "./setup.ts";

/** It is Ug's turn, next to Ana. */
const leaving = (hero = "Guard") => duel(hero, "A1", "Troll", "B1").start().pass("Ana");

describe("S10: an opportunity attack", () => {
  it("is made by the GM's combatants at once, for free, and once a round", () => {
    const fight = duel("Guard", "C1", "Troll", "D1").start().do(move("Ana", "B1"), 4);
    expect([fight.get("Ana"), fight.get("Ug")]).toMatchObject([{ life: 16, at: "B1" }, { actions: 4 }]);
    fight.do(move("Ana", "C1")).do(move("Ana", "B1")).do(move("Ana", "C1")).pass("Ana", "Ug");
    expect(fight.do(move("Ana", "B1"), 4).life("Ana")).toBe(12);
  });

  it("waits for a player before the step, and then the move goes on", () => {
    const fight = leaving().do(move("Ug", "E1"));
    expect([fight.standing, fight.get("Ug")]).toMatchObject([{ active: "Ug", waitingFor: "Ana" }, { at: "B1" }]);
    expect(fight.refusal(act("pass", "Ug"))).toContain("cannot act");
    expect(fight.refusal(attack("Ana"))).toContain("/react");
    expect(fight.do(react("Ana", "yes"), 4).get("Ug")).toMatchObject({ life: 26, at: "E1" });
  });

  it("is not used up by declining", () => {
    const fight = leaving().do(move("Ug", "C1")).do(react("Ana", "no")).do(move("Ug", "B1")).do(move("Ug", "C1"));
    expect(fight.standing.waitingFor).toBe("Ana");
  });

  it("stops a mover whom it fells", () => {
    const fight = leaving().spawn("Troll", "Next", "H5", { initiative: 0 }).set("Ug", { life: 4 });
    fight.do(move("Ug", "E1")).do(react("Ana", "yes"), 4);
    expect([fight.get("Ug")?.at, fight.standing.active]).toEqual(["B1", "Next"]);
  });

  it("uses the first melee weapon or the fists, and is never an ambush", () => {
    const strikeOf = (hero: string) => leaving(hero).do(move("Ug", "C1")).do(react("Ana", "yes"), 4).told;
    expect([strikeOf("Fencer"), strikeOf("Scout")]).toEqual([
      expect.stringContaining("(Sword)"),
      expect.stringContaining("(Fists)"),
    ]);
    const fight = duel("Guard", "A1", "Troll", "B1").start().place("Ana", "C1").pass("Ana").do(move("Ug", "A1"));
    expect(fight.do(react("Ana", "yes"), 4).life("Ug")).toBe(26);
  });

  it("can be blocked in the middle of the move", () => {
    const fight = duel("Knight", "C1", "Troll", "D1").start().do(move("Ana", "A1"), 6);
    expect(fight.standing).toMatchObject({ active: "Ana", waitingFor: "Ana" });
    expect(fight.refusal(act("pass", "Ana"))).toContain("/react");
    expect(fight.do(react("Ana", "yes")).get("Ana")).toMatchObject({ life: 20, at: "A1" });
  });

  it("is not provoked within reach, by a push or by the invisible", () => {
    const fight = duel("Guard", "C1", "Lancer", "D1").start().do(move("Ana", "B1"));
    expect(fight.do(move("Ana", "A1"), 4).life("Ana")).toBe(17);
    duel("Mage", "A1", "Troll", "B1").start().do(cast("Ana", "Shove"));
    duel("Mage", "A1", "Troll", "B1").start().do(cast("Ana", "Veil")).do(move("Ana", "A4"));
  });

  it("is provoked by climbing out of reach", () => {
    const fight = duel("Guard", "B2", "Troll", "C2").terrain("ladder", "B2").terrain("raised", "C1").start();
    expect(fight.do(move("Ana", "C1"), 4).life("Ana")).toBe(16);
  });

  it("never leaves the mover waiting on an ally's hex", () => {
    const corridor = duel("Guard", "A1", "Troll", "B1", "6x1").spawn("Troll", "Ally", "C1").start().pass("Ana");
    expect(corridor.do(move("Ug", "D1")).get("Ug")?.at).toBe("B1");
  });
});

describe("S10: pathfinding", () => {
  it("takes a longer way that provokes nothing, while the steps allow it", () => {
    const fight = () => duel("Guard", "B2", "Troll", "D1").start();
    expect(fight().do(move("Ana", "E2")).get("Ana")).toMatchObject({ at: "E2", life: 20 });
    expect(fight().do(move("Ana", "F2"), 4).life("Ana")).toBe(16);
  });

  it("notes whom a move provokes", () => {
    const options = duel("Guard", "C1", "Troll", "D1").start().options("Ana", "move");
    const { note } = options.find(({ action }) => action.verb === "move" && action.to === "A1") ?? {};
    expect(note && english.plain(note)).toBe("provokes Ug");
  });
});

it("S10: the longest reach provokes, and the first weapon that reaches strikes", () => {
  const fight = duel("Boxer", "A1", "Troll", "B1").start().pass("Ana").do(move("Ug", "C1"));
  expect(fight.standing.waitingFor).toBeNull();
  expect(fight.do(move("Ug", "D1")).do(react("Ana", "yes"), 1).told).toContain("Long Knuckles");
});

it("S10: a push ends the move, says so, and leaves the other steps", () => {
  const fight = duel("Guard", "B1", "Bouncer", "A1").start().do(move("Ana", "F1"), 6);
  expect([fight.get("Ana")?.at, fight.told]).toEqual(["C1", expect.stringContaining("The push ends")]);
  expect(fight.do(move("Ana", "G1")).get("Ana")?.at).toBe("G1");
});
