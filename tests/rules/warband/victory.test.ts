import { describe, expect, it } from "vitest";
import { attack, cast, duel, use, user, WarbandFight } from "./setup.ts";

const three = () =>
  new WarbandFight().team("ana", "Mage Ana").team("bo", "Soldier Bo").team("cy", "Imp Cy", "Imp Spare reserve");

describe("W17: the dead", () => {
  it("leave the formation and their cards, and earn the killer's team their value", () => {
    const fight = three()
      .start()
      .give("ana", "Cap")
      .do(use("Ana", "Cap"))
      .set("Ana", { life: 1 })
      .do(attack("Bo", "Ana"), 6);
    expect(fight.get("Ana")).toMatchObject({ life: 0, at: null, down: true });
    expect([fight.gold("bo"), fight.discards("Cap")]).toEqual([10, 1]);
    expect(fight.refusal(attack("Cy", "Ana"))).toContain("is dead");
  });

  it("earn nothing if killed by their own", () => {
    const fight = three()
      .team("ana", "Imp Pet")
      .start()
      .do(cast("Ana", "Dart", "Pet"));
    expect([fight.get("Pet")?.down, fight.gold("ana"), fight.gold("bo")]).toEqual([true, 6, 6]);
  });
});

describe("W18: a team", () => {
  it("is out with its last fielded character, and the last one left wins", () => {
    const fight = three()
      .start()
      .do(cast("Ana", "Dart", "Cy"));
    expect([fight.told, fight.standing.phase]).toEqual([expect.stringContaining("cy has nobody left"), "fight"]);
    expect(fight.set("Ana", { life: 1 }).do(attack("Bo"), 6).standing).toMatchObject({ phase: "over", winner: "bo" });
  });

  it("draws with one that falls together with it", () => {
    expect(duel("Mage", "Soldier").do(cast("Ana", "Ruin")).standing.winner).toBe("draw");
  });

  it("concedes by leaving, even in its own turn", () => {
    const fight = three()
      .start()
      .do({ verb: "leave", user: user("ana") });
    expect([fight.told, fight.get("Ana"), fight.standing.active]).toEqual(["🏳️ Team ana concedes.", undefined, "Bo"]);
    expect(fight.refusal({ verb: "leave", user: user("ana") })).toContain("nobody in this fight");
    expect(fight.do({ verb: "leave", user: user("cy") }).standing.winner).toBe("bo");
  });

  it("passes to a teammate if its founder leaves, and is no more if all leave before the start", () => {
    const fight = three().do({ verb: "join", user: user("di"), character: "Imp", team: "ana" });
    fight
      .do({ verb: "leave", user: user("cy") })
      .start()
      .do({ verb: "leave", user: user("ana") });
    expect(fight.state.teams).toMatchObject([{ owner: "di", status: "playing" }, { owner: "bo" }]);
  });
});
