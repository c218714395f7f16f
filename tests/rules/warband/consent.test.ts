import { describe, expect, it } from "vitest";
import { warband } from "../../../src/rules/warband/index.ts";
import { user, WarbandFight } from "./setup.ts";

const asked = (fight: WarbandFight, wish: Wish, by = "gm") => warband.consenters?.(fight.state, wish, by, "gm");
const rivals = () =>
  new WarbandFight().team("gm", "Imp Own").team("ana", "Mage Ana").team("bo", "Soldier Bo").spawn("Imp");

const POWERS: Wish[] = [
  { verb: "undo" },
  { verb: "auto" },
  { verb: "handover" },
  { verb: "end" },
  { verb: "spawn", enemy: "Imp" },
  { verb: "set", who: "Own", values: { gold: 99 } },
  { verb: "place", who: "Ana", at: "E3" },
  { verb: "remove", who: "Ana" },
];

describe("W1: consent", () => {
  it("to join a team is its founder's to give", () => {
    const join = (team?: string): Wish => ({ verb: "join", user: user("bo"), character: "Imp", team });
    const answers = ["ANA", "bo", "New", undefined].map((team) => asked(rivals(), join(team), "bo"));
    expect(answers).toEqual([["ana"], [], [], []]);
  });

  it.each(POWERS)(
    "to $verb is needed by a host who plays: after the start, and before it if it is a correction",
    (wish) => {
      const isCorrection = ["undo", "set", "place", "remove"].includes(wish.verb);
      expect(asked(rivals(), wish)).toEqual(isCorrection ? ["ana", "bo"] : []);
      expect(asked(rivals().start(), wish)).toEqual(["ana", "bo"]);
      expect(asked(new WarbandFight().team("ana", "Imp").spawn("Imp").start(), wish)).toEqual([]);
    },
  );

  it("is needed by a host who plays in somebody else's team", () => {
    const fight = new WarbandFight().team("ana", "Imp").team("bo", "Imp");
    fight.do({ verb: "join", user: user("gm"), character: "Imp", team: "ana" }).start();
    expect(asked(fight, { verb: "undo" })).toEqual(["ana", "bo"]);
  });

  it("is not asked of the team being skipped", () => {
    expect(asked(rivals().start(), { verb: "skip" })).toEqual(["bo"]);
  });

  it("is asked of the beaten, even once it is over, and of those who conceded only for an undo", () => {
    const fight = rivals()
      .start()
      .set("Ana", { life: 0 })
      .do({ verb: "leave", user: user("bo") });
    expect(asked(fight, { verb: "end" })).toEqual(["ana"]);
    expect(asked(fight.do({ verb: "end" }), { verb: "undo" })).toEqual(["ana", "bo"]);
  });
});
