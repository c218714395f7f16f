import { describe, expect, it } from "vitest";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { quest } from "../../../src/rules/quest/index.ts";
import { attack, HIT, move, pass, QuestFight } from "./setup.ts";

/** The order is Cy, Ana, Bo, and the enemies carry 5 and 6 coins. */
function lastBlowComing(): QuestFight {
  const fight = new QuestFight().join("Guard", "Ana", "A1").join("Guard", "Bo", "A2").join("Guard", "Cy", "A3");
  fight.spawn("Rat", "Rat", "B3").spawn("Troll", "Ug", "H6").do({ verb: "start" }, 3, 3, 1, 1, 6, 6);
  return fight.life("Ug", 0);
}
const won = () => lastBlowComing().do(attack("Cy"), ...HIT);
const purses = (fight: QuestFight) => ["Cy", "Ana", "Bo"].map((name) => fight.get(name)?.gold);

describe("Q12: the coins", () => {
  it("wait until no enemy stands", () => {
    expect(lastBlowComing().refusal({ verb: "loot" })).toContain("until the last enemy has fallen");
  });

  it("then appear on the map where the enemies fell", () => {
    const fight = won();
    expect(fight.standing).toMatchObject({ phase: "aftermath", winner: "heroes", active: null });
    expect(quest.scene(fight.state, CHANNEL).board).toMatchObject({
      tiles: [
        { column: 1, row: 2, coins: 5 },
        { column: 7, row: 5, coins: 6 },
      ],
    });
  });

  it("are shared equally, odd ones in initiative order, which closes the fight", () => {
    const fight = won().do({ verb: "loot" });
    expect(purses(fight)).toEqual([4, 4, 3]);
    expect(fight.standing).toMatchObject({ phase: "over", winner: "heroes" });
    expect(fight.refusal({ verb: "loot" })).toContain("This fight is over");
  });

  it("can first be handed out in part another way", () => {
    const fight = won().do({ verb: "loot", to: "bo", amount: 7 });
    expect(fight.standing.phase).toBe("aftermath");
    expect(purses(fight.do({ verb: "loot" }))).toEqual([2, 1, 8]);
  });

  it.each([
    [{ to: "Bo", amount: 12 }, "there are 11"],
    [{ to: "Bo" }, "Give both"],
    [{ amount: 1 }, "Give both"],
    [{ to: "Rat", amount: 1 }, "no hero called"],
  ])("are not handed out as %j", (share, words) => {
    expect(won().refusal({ verb: "loot", ...share })).toContain(words);
  });

  it("do not include those of a removed enemy", () => {
    const fight = lastBlowComing().do({ verb: "remove", who: "Rat" }).do({ verb: "loot" });
    expect(purses(fight)).toEqual([2, 2, 2]);
  });

  it("leave nothing else to do but heal", () => {
    const fight = won();
    for (const order of [pass("Ana"), move("Ana", "B1"), attack("Ana", "Rat")]) {
      expect(fight.refusal(order)).toContain("The fight is won");
    }
    expect(fight.refusal({ verb: "spawn", enemy: "Rat" })).toContain("already decided");
  });

  it("go to a saved character, less the potions that it drank", () => {
    const creature = { name: "Zed", life: 3, attack: 1, defence: 1, move: 1, potions: 2, coins: 40 };
    const fight = new QuestFight()
      .join("Zed", "Zed", "A1", { saved: { id: 7, creature } })
      .spawn("Rat")
      .start();
    fight.life("Zed", 1).do({ verb: "use", actor: "Zed", what: "potion" }).life("Rat", 0).do({ verb: "loot" });
    expect(quest.takings?.(fight.state, [])).toEqual([{ character: 7, coins: 5, potions: -1 }]);
  });

  it("can all be handed to one hero", () => {
    expect(purses(won().do({ verb: "loot", to: "Bo", amount: 11 }))).toEqual([0, 0, 11]);
  });

  it("stay with a saved character who leaves before the fight is closed", () => {
    const saved = { id: 7, creature: { name: "Zed", life: 3, attack: 1, defence: 1, move: 1 } };
    const fight = new QuestFight().join("Zed", "Zed", "A1", { saved }).join("Guard", "Bo").spawn("Rat").start();
    fight.life("Rat", 0).do({ verb: "loot", to: "Zed", amount: 2 }).do({ verb: "remove", who: "Zed" });
    expect(quest.takings?.(fight.state, [])).toEqual([{ character: 7, coins: 2, potions: 0 }]);
  });

  it("are not waited for once every hero has gone", () => {
    const fight = won();
    for (const who of ["Ana", "Bo", "Cy"]) fight.do({ verb: "remove", who });
    expect(fight.standing).toMatchObject({ phase: "over", winner: "heroes" });
  });
});
