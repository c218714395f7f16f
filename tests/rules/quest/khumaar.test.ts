import { describe, expect, it } from "vitest";
import { attack, cast, HIT, move, potion, QuestFight } from "./setup.ts";

/** The heroes have won. Ana has 1 life left, and far from her Bo and Cy lie fainted. */
function wonBy(hero: string, fainted = "Guard"): QuestFight {
  const table = new QuestFight().join(hero, "Ana", "A1").join(fainted, "Bo", "H6").join("Guard", "Cy", "H5");
  table.spawn("Rat", "Rat", "B1").walls("D1:D6").start().life("Ana", 1).life("Bo", 0).life("Cy", 0);
  return table.do(attack("Ana"), ...HIT);
}

describe("Q13: after a win", () => {
  it("friends heal the fainted at any distance, and Khumaar stays away", () => {
    const table = wonBy("Porter");
    expect(table.refusal({ verb: "loot" })).toContain("First heal Bo and Cy");
    expect(table.refusal({ verb: "loot", to: "Ana", amount: 1 })).toContain("First heal");
    table.do(potion("Ana", "Cy")).do(potion("Ana", "Bo"));
    expect(table.lives("Ana", "Bo", "Cy")).toEqual([1, 2, 2]);
    expect(table.do({ verb: "loot" }).standing.phase).toBe("over");
  });

  it("Khumaar comes at once if they cannot, and restores only the fainted", () => {
    const table = wonBy("Guard");
    expect(table.told).toContain("Khumaar");
    expect(table.lives("Ana", "Bo", "Cy")).toEqual([1, 4, 4]);
    expect(table.standing.phase).toBe("aftermath");
  });

  it("he comes as soon as the last healing is spent", () => {
    expect(
      wonBy("Medic")
        .do(cast("Ana", "Salve", "Bo"))
        .lives("Bo", "Cy"),
    ).toEqual([3, 4]);
    expect(wonBy("Porter").do(potion("Ana")).do(potion("Ana")).lives("Ana", "Bo", "Cy")).toEqual([4, 4, 4]);
  });

  it("a fainted hero's potions count only once they are awake", () => {
    expect(wonBy("Guard", "Porter").lives("Bo", "Cy")).toEqual([4, 4]);
    const table = wonBy("Medic", "Porter").do(cast("Ana", "Salve", "Bo"));
    expect(table.awaited).toEqual(["Ana", "Bo"]);
    expect(table.do(potion("Bo", "Cy")).do(potion("Bo", "Ana")).lives("Ana", "Bo", "Cy")).toEqual([2, 3, 2]);
  });

  it("a spell that heals by harming is no healing spell", () => {
    const table = wonBy("Mage");
    expect(table.lives("Bo", "Cy")).toEqual([4, 4]);
    expect(table.refusal(cast("Ana", "Leech", "Rat"))).toContain("The fight is won");
  });

  it("he comes if the only healer leaves", () => {
    expect(wonBy("Porter").do({ verb: "remove", who: "Ana" }).lives("Bo", "Cy")).toEqual([4, 4]);
  });

  it("ending the fight calls him, and shares the coins", () => {
    const table = wonBy("Porter").do({ verb: "end" });
    expect(table.get("Bo")).toMatchObject({ life: 4, gold: 2 });
    expect(table.get("Ana")).toMatchObject({ life: 1, gold: 2, potions: 2 });
    expect(table.standing).toMatchObject({ phase: "over", winner: "heroes" });
  });
});

describe("Q14: when every hero falls", () => {
  const lost = (table: QuestFight) =>
    table
      .spawn("Troll", "Ug", "B1")
      .life("Ana", 1)
      .life("Bo", 0)
      .start(true)
      .do(attack("Ug"), ...HIT);
  const pair = () => new QuestFight().join("Porter", "Ana", "A1").join("Medic", "Bo", "A6");

  it("Khumaar heals them all, the enemies have left, and there are no coins", () => {
    const table = lost(pair().spawn("Rat").life("Rat", 0));
    expect(table.standing).toMatchObject({ phase: "over", winner: "enemies" });
    expect(table.lives("Ana", "Bo", "Ug", "Rat")).toEqual([4, 2, undefined, undefined]);
    expect(table.get("Ana")?.gold).toBe(0);
  });

  it("there is no rematch for an essential enemy who has fallen, or who was spawned as not essential", () => {
    expect(lost(pair().spawn("Boss").life("Boss", 0)).standing.phase).toBe("over");
    expect(lost(pair().spawn("Boss", "Boss", "H1", { essential: false })).standing.phase).toBe("over");
  });
});

/** Everyone has moved and spent something, and the party has fallen in round 2. Bo then wins the initiative. */
function rematch(): QuestFight {
  const table = new QuestFight().join("Porter", "Ana", "A1").join("Medic", "Bo", "A3").spawn("Boss", "Boss", "E1");
  table.spawn("Rat", "Rat", "H6").spawn("Boss", "Beaten", "H1").life("Beaten", 0).life("Boss", 1).start(true);
  table
    .do(move("Boss", "B2"))
    .pass("Rat")
    .life("Ana", 1)
    .do(potion("Ana"))
    .do(cast("Bo", "Salve", "Ana"));
  table.do({ verb: "place", who: "Ana", at: "D4" }).life("Ana", 0);
  return table.do(cast("Boss", "Dart", "Bo"), 1, 1, 6, 6);
}

describe("Q15: the rematch", () => {
  it("brings back only the essential enemies who still stood, at full life", () => {
    expect(rematch().lives("Ana", "Bo", "Boss", "Rat", "Beaten")).toEqual([4, 2, 3, undefined, undefined]);
  });

  it("starts over: the old places, new initiative, round 1 and no surprise", () => {
    const table = rematch();
    expect(["Ana", "Bo", "Boss"].map((name) => table.get(name)?.at)).toEqual(["A1", "A3", "E1"]);
    expect(table.standing).toMatchObject({ phase: "fight", round: 1, winner: null });
    expect(table.turns(4)).toEqual(["Bo", "Ana", "Boss", "Bo"]);
  });

  it("gives both sides their spell uses back, but no drunk potion", () => {
    const table = rematch()
      .life("Ana", 1)
      .do(cast("Bo", "Salve", "Ana"))
      .do(move("Ana", "B1"));
    expect(table.do(cast("Boss", "Dart", "Ana")).get("Ana")).toMatchObject({ life: 2, potions: 1 });
  });

  it("leaves only the coins of those who came back", () => {
    const table = rematch().life("Boss", 0).do({ verb: "loot" });
    expect([table.get("Ana")?.gold, table.get("Bo")?.gold]).toEqual([10, 10]);
  });

  it("takes in a latecomer at once, beside whoever started on the same square", () => {
    const table = new QuestFight().join("Guard", "Ana", "A1").spawn("Rat", "Rat", "H1", { essential: true }).start();
    table.do(move("Ana", "C3")).join("Guard", "Bo", "A1", {}, 1, 1).life("Bo", 0).life("Ana", 0, 1, 1, 6, 6);
    expect(table.get("Ana")?.at).toBe("A1");
    expect(["A2", "B1"]).toContain(table.get("Bo")?.at);
    expect(table.awaited).toEqual(["Bo"]);
  });
});

describe("Q16: Khumaar watches the rematch", () => {
  it("not stepping in while a hero stands", () => {
    expect(rematch().life("Ana", 0).lives("Ana")).toEqual([0]);
  });

  it("restoring all whenever the last one falls, while wounds stay and the round goes on", () => {
    const table = rematch().spawn("Rat", "Rat", "H6").life("Boss", 2).do({ verb: "place", who: "Boss", at: "B3" });
    for (const round of [1, 2]) {
      table
        .pass("Bo", "Ana")
        .life("Ana", 0)
        .life("Bo", 1)
        .do(attack("Boss", "Bo"), ...HIT);
      expect(table.told).toContain("Khumaar has been watching");
      expect(table.lives("Ana", "Bo", "Boss")).toEqual([4, 2, 2]);
      expect(table.standing).toMatchObject({ round, active: "Rat" });
      table.pass("Rat");
    }
  });

  it("and the GM can call him in any fight, which costs nobody a turn", () => {
    const table = new QuestFight().join("Guard", "Ana").join("Guard", "Bo").spawn("Troll", "Ug").start();
    table.life("Ana", 1).life("Bo", 0).life("Ug", 1).do({ verb: "khumaar" });
    expect(table.lives("Ana", "Bo", "Ug")).toEqual([4, 4, 1]);
    expect(table.turns(3)).toEqual(["Ana", "Bo", "Ug"]);
  });
});
