import { describe, expect, it } from "vitest";
import { attack, cast, duel, use, user, WarbandFight } from "./setup.ts";

const three = () =>
  new WarbandFight().team("ana", "Mage Ana").team("bo", "Soldier Bo").team("cy", "Imp Cy", "Imp Spare reserve");

describe("W17: the dead", () => {
  it("leave the formation and their cards, and earn the killer's team their value", () => {
    const table = three()
      .start()
      .give("ana", "Cap")
      .do(use("Ana", "Cap"))
      .set("Ana", { life: 1 })
      .do(attack("Bo", "Ana"), 6);
    expect(table.get("Ana")).toMatchObject({ life: 0, at: null, down: true });
    expect([table.gold("bo"), table.discards("Cap")]).toEqual([10, 1]);
    expect(table.refusal(attack("Cy", "Ana"))).toContain("is dead");
  });

  it("earn nothing if killed by their own", () => {
    const table = three()
      .team("ana", "Imp Pet")
      .start()
      .do(cast("Ana", "Dart", "Pet"));
    expect([table.get("Pet")?.down, table.gold("ana"), table.gold("bo")]).toEqual([true, 6, 6]);
  });
});

describe("W18: a team", () => {
  it("is out with its last fielded character, and the last one left wins", () => {
    const table = three()
      .start()
      .do(cast("Ana", "Dart", "Cy"));
    expect([table.told, table.standing.phase]).toEqual([expect.stringContaining("cy has nobody left"), "fight"]);
    expect(table.set("Ana", { life: 1 }).do(attack("Bo"), 6).standing).toMatchObject({ phase: "over", winner: "bo" });
  });

  it("draws with one that falls together with it", () => {
    expect(duel("Mage", "Soldier").do(cast("Ana", "Ruin")).standing.winner).toBe("draw");
  });

  it("concedes by leaving, even in its own turn", () => {
    const table = three()
      .start()
      .do({ verb: "leave", user: user("ana") });
    expect([table.told, table.get("Ana"), table.standing.active]).toEqual(["🏳️ Team ana concedes.", undefined, "Bo"]);
    expect(table.refusal({ verb: "leave", user: user("ana") })).toContain("nobody in this fight");
    expect(table.do({ verb: "leave", user: user("cy") }).standing.winner).toBe("bo");
  });

  it("passes to a teammate if its founder leaves, and is no more if all leave before the start", () => {
    const table = three().do({ verb: "join", user: user("di"), character: "Imp", team: "ana" });
    table
      .do({ verb: "leave", user: user("cy") })
      .start()
      .do({ verb: "leave", user: user("ana") });
    expect(table.state.teams).toMatchObject([{ owner: "di", status: "playing" }, { owner: "bo" }]);
  });
});
