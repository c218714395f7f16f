import { describe, expect, it } from "vitest";
import { attack, cast, HIT, move, potion, QuestFight } from "./setup.ts";

/** The heroes have won. Ana has 1 life left, and far from her Bo and Cy lie fainted. */
function wonBy(hero: string, fainted = "Guard"): QuestFight {
  const fight = new QuestFight().join(hero, "Ana", "A1").join(fainted, "Bo", "H6").join("Guard", "Cy", "H5");
  fight.spawn("Rat", "Rat", "B1").walls("D1:D6").start().life("Ana", 1).life("Bo", 0).life("Cy", 0);
  return fight.do(attack("Ana"), ...HIT);
}

describe("Q13: after a win", () => {
  it("friends heal the fainted at any distance, and Khumaar stays away", () => {
    const fight = wonBy("Porter");
    expect(fight.refusal({ verb: "loot" })).toContain("First heal Bo and Cy");
    expect(fight.refusal({ verb: "loot", to: "Ana", amount: 1 })).toContain("First heal");
    fight.do(potion("Ana", "Cy")).do(potion("Ana", "Bo"));
    expect(fight.lives("Ana", "Bo", "Cy")).toEqual([1, 2, 2]);
    expect(fight.do({ verb: "loot" }).standing.phase).toBe("over");
  });

  it("Khumaar comes at once if they cannot, and restores only the fainted", () => {
    const fight = wonBy("Guard");
    expect(fight.told).toContain("Khumaar");
    expect(fight.lives("Ana", "Bo", "Cy")).toEqual([1, 4, 4]);
    expect(fight.standing.phase).toBe("aftermath");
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
    const fight = wonBy("Medic", "Porter").do(cast("Ana", "Salve", "Bo"));
    expect(fight.awaited).toEqual(["Ana", "Bo"]);
    expect(fight.do(potion("Bo", "Cy")).do(potion("Bo", "Ana")).lives("Ana", "Bo", "Cy")).toEqual([2, 3, 2]);
  });

  it("a spell that heals by harming is no healing spell", () => {
    const fight = wonBy("Mage");
    expect(fight.lives("Bo", "Cy")).toEqual([4, 4]);
    expect(fight.refusal(cast("Ana", "Leech", "Rat"))).toContain("The fight is won");
  });

  it("he comes if the only healer leaves", () => {
    expect(wonBy("Porter").do({ verb: "remove", who: "Ana" }).lives("Bo", "Cy")).toEqual([4, 4]);
  });

  it("ending the fight calls him, and shares the coins", () => {
    const fight = wonBy("Porter").do({ verb: "end" });
    expect(fight.get("Bo")).toMatchObject({ life: 4, gold: 2 });
    expect(fight.get("Ana")).toMatchObject({ life: 1, gold: 2, potions: 2 });
    expect(fight.standing).toMatchObject({ phase: "over", winner: "heroes" });
  });

  it("a healing spell does nothing but heal", () => {
    expect(wonBy("Shaman").do(cast("Ana", "Renew")).told).not.toContain("Attack");
  });
});

describe("Q14: when every hero falls", () => {
  const lost = (fight: QuestFight) =>
    fight
      .spawn("Troll", "Ug", "B1")
      .life("Ana", 1)
      .life("Bo", 0)
      .start(true)
      .do(attack("Ug"), ...HIT);
  const pair = () => new QuestFight().join("Porter", "Ana", "A1").join("Medic", "Bo", "A6");

  it("Khumaar heals them all, the enemies have left, and there are no coins", () => {
    const fight = lost(pair().spawn("Rat").life("Rat", 0));
    expect(fight.standing).toMatchObject({ phase: "over", winner: "enemies" });
    expect(fight.lives("Ana", "Bo", "Ug", "Rat")).toEqual([4, 2, undefined, undefined]);
    expect(fight.get("Ana")?.gold).toBe(0);
  });

  it("there is no rematch for an essential enemy who has fallen, or who was spawned as not essential", () => {
    expect(lost(pair().spawn("Boss").life("Boss", 0)).standing.phase).toBe("over");
    expect(lost(pair().spawn("Boss", "Boss", "H1", { essential: false })).standing.phase).toBe("over");
  });
});

/** Everyone has moved and spent something, and the party has fallen in round 2. Bo then wins the initiative. */
function rematch(): QuestFight {
  const fight = new QuestFight().join("Porter", "Ana", "A1").join("Medic", "Bo", "A3").spawn("Boss", "Boss", "E1");
  fight.spawn("Rat", "Rat", "H6").spawn("Boss", "Beaten", "H1").life("Beaten", 0).life("Boss", 1).start(true);
  fight
    .do(move("Boss", "B2"))
    .pass("Rat")
    .life("Ana", 1)
    .do(potion("Ana"))
    .do(cast("Bo", "Salve", "Ana"));
  fight.do({ verb: "place", who: "Ana", at: "D4" }).life("Ana", 0);
  return fight.do(cast("Boss", "Dart", "Bo"), 1, 1, 6, 6);
}

describe("Q15: the rematch", () => {
  it("brings back only the essential enemies who still stood, at full life", () => {
    expect(rematch().lives("Ana", "Bo", "Boss", "Rat", "Beaten")).toEqual([4, 2, 3, undefined, undefined]);
  });

  it("starts over: the old places, new initiative, round 1 and no surprise", () => {
    const fight = rematch();
    expect(["Ana", "Bo", "Boss"].map((name) => fight.get(name)?.at)).toEqual(["A1", "A3", "E1"]);
    expect(fight.standing).toMatchObject({ phase: "fight", round: 1, winner: null });
    expect(fight.turns(4)).toEqual(["Bo", "Ana", "Boss", "Bo"]);
  });

  it("gives both sides their spell uses back, but no drunk potion", () => {
    const fight = rematch()
      .life("Ana", 1)
      .do(cast("Bo", "Salve", "Ana"))
      .do(move("Ana", "B1"));
    expect(fight.do(cast("Boss", "Dart", "Ana")).get("Ana")).toMatchObject({ life: 2, potions: 1 });
  });

  it("leaves only the coins of those who came back", () => {
    const fight = rematch().life("Boss", 0).do({ verb: "loot" });
    expect([fight.get("Ana")?.gold, fight.get("Bo")?.gold]).toEqual([10, 10]);
  });

  it("takes in a latecomer at once, beside whoever started on the same square", () => {
    const fight = new QuestFight().join("Guard", "Ana", "A3").spawn("Rat", "Rat", "H1", { essential: true }).start();
    fight.do(move("Ana", "C3")).join("Guard", "Bo", undefined, {}, 1, 1);
    expect(fight.get("Bo")?.at).toBe("A3");
    fight.life("Bo", 0).life("Ana", 0, 1, 1, 6, 6);
    expect(fight.get("Ana")?.at).toBe("A3");
    expect(["A2", "B3", "A4"]).toContain(fight.get("Bo")?.at);
    expect(fight.awaited).toEqual(["Bo"]);
  });

  it("ends every bonus and condition", () => {
    const fight = new QuestFight().join("Mage", "Ana", "A1").spawn("Boss", "Boss", "B1").start();
    expect(fight.do(cast("Ana", "Daze")).life("Ana", 0, 1, 1).turns(2)).toEqual(["Ana", "Boss"]);
  });
});

describe("Q16: Khumaar watches the rematch", () => {
  it("not stepping in while a hero stands", () => {
    expect(rematch().life("Ana", 0).lives("Ana")).toEqual([0]);
  });

  it("restoring all whenever the last one falls, while wounds stay and the round goes on", () => {
    const fight = rematch().spawn("Rat", "Rat", "H6").life("Boss", 2).do({ verb: "place", who: "Boss", at: "B3" });
    for (const round of [1, 2]) {
      fight
        .pass("Bo", "Ana")
        .life("Ana", 0)
        .life("Bo", 1)
        .do(attack("Boss", "Bo"), ...HIT);
      expect(fight.told).toContain("Khumaar has been watching");
      expect(fight.lives("Ana", "Bo", "Boss")).toEqual([4, 2, 2]);
      expect(fight.standing).toMatchObject({ round, active: "Rat" });
      fight.pass("Rat");
    }
  });

  it("and the GM can call him in any fight, which costs nobody a turn", () => {
    const fight = new QuestFight().join("Guard", "Ana").join("Guard", "Bo").spawn("Troll", "Ug").start();
    fight.life("Ana", 1).life("Bo", 0).life("Ug", 1).do({ verb: "khumaar" });
    expect(fight.lives("Ana", "Bo", "Ug")).toEqual([4, 4, 1]);
    expect(fight.turns(3)).toEqual(["Ana", "Bo", "Ug"]);
  });
});
