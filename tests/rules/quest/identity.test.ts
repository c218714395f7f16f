import { describe, expect, it } from "vitest";
import { namesOf } from "../../../src/engine/names.ts";
import { quest } from "../../../src/rules/quest/index.ts";
import { GM } from "../../support/test-fight.ts";
import { attack, cast, HIT, QuestFight } from "./setup.ts";

const ANA = { id: "ana", name: "ana" };
const everyone = (fight: QuestFight) => namesOf(quest.roster(fight.state, GM));

function surroundedBy(...names: string[]): QuestFight {
  const fight = new QuestFight().join("Guard", "Ana", "B2");
  for (const [index, name] of names.entries()) fight.spawn("Troll", name, `${"ABC"[index]}1`);
  return fight.start();
}

describe("names", () => {
  it.each([
    ["Orc", ["Orc Chief", "Orc"]],
    ["orc 1", ["Orc 10", "Orc 1"]],
    ["SKRIATOK", ["Orc", "Škriatok"]],
    ["chief", ["Orc", "Orc Chief"]],
  ])("“%s” finds the second of %j", (typed, names) => {
    expect(
      surroundedBy(...names)
        .do(attack("Ana", typed), ...HIT)
        .lives(...names),
    ).toEqual([3, 2]);
  });

  it("that could mean several are refused with the candidates", () => {
    expect(surroundedBy("Orc 1", "Orc 2").refusal(attack("Ana", "orc"))).toContain("could be Orc 1 or Orc 2");
  });

  it("cannot be taken twice, in any letter case or accent", () => {
    const fight = new QuestFight().join("Guard", "Žofia");
    expect(fight.refusal({ verb: "join", user: ANA, character: "Guard", name: "zofia" })).toContain("already called");
    expect(fight.refusal({ verb: "spawn", enemy: "Rat", name: "ŽOFIA" })).toContain("already called");
  });

  it("are numbered on from the fallen", () => {
    const fight = new QuestFight().spawn("Rat", undefined, undefined, { count: 2 }).life("Rat 2", 0).spawn("Rat");
    expect(everyone(fight)).toEqual(["Rat 1", "Rat 2", "Rat 3"]);
  });
});

describe("identity", () => {
  it("gives each copy of an enemy its own wounds and spell uses", () => {
    const fight = new QuestFight().join("Guard", "Ana", "A1").spawn("Troll", "Troll", "B1", { count: 2 }).start();
    fight
      .do(attack("Ana", "Troll 1"), ...HIT)
      .do(cast("Troll 1", "Blast", "Ana"))
      .do(cast("Troll 2", "Blast", "Ana"));
    expect(fight.lives("Troll 1", "Troll 2", "Ana")).toEqual([2, 3, 2]);
    expect(fight.spawn("Troll").lives("Troll 3")).toEqual([3]);
  });

  it("gives the name of a removed enemy to another, but not its turn", () => {
    const fight = surroundedBy("Ug", "Og").pass("Ana").do({ verb: "remove", who: "Og" }).spawn("Troll", "Og");
    expect(fight.awaited).toEqual(["Ug"]);
  });

  it("lets a user have several heroes, and leave with one or all of their own", () => {
    const fight = new QuestFight().join("Guard", "Bo");
    for (const name of ["One", "Two", "Three"]) fight.join("Guard", name, undefined, { user: ANA });
    expect(fight.refusal({ verb: "leave", user: ANA, who: "Bo" })).toContain("You have nobody");
    expect(everyone(fight.do({ verb: "leave", user: ANA, who: "Two" }))).toEqual(["Bo", "One", "Three"]);
    expect(everyone(fight.do({ verb: "leave", user: ANA }))).toEqual(["Bo"]);
  });

  it("admits a saved character once", () => {
    const saved = { id: 1, creature: { name: "Zed", life: 3, attack: 1, defence: 1, move: 1 } };
    const fight = new QuestFight().join("Zed", "Zed", "A1", { saved });
    expect(fight.refusal({ verb: "join", user: ANA, character: "Zed", saved })).toContain("already in this fight");
  });

  it("gives a stat block the same options on either side", () => {
    const asHero = new QuestFight().join("Mage", "Ana", "A1").spawn("Guard", "Bo", "B2").start();
    const asEnemy = new QuestFight().spawn("Mage", "Ana", "A1").join("Guard", "Bo", "B2").start(true);
    const optionsOf = ({ state }: QuestFight) => quest.options(state, "Ana").map((option) => JSON.stringify(option));
    expect(optionsOf(asEnemy).sort()).toEqual(optionsOf(asHero).sort());
  });

  it("brings the same party into the next fight, fresh", () => {
    const next = new QuestFight();
    for (const order of quest.party(surroundedBy("Ug").life("Ana", 1).state)) next.do(order);
    expect(quest.roster(next.state, GM)).toMatchObject([{ name: "Ana", owner: "ana", life: 4 }]);
  });
});
