import { describe, expect, it } from "vitest";
import { attack, draw, duel, use, user, WarbandFight } from "./setup.ts";

describe("W16: a character carries", () => {
  it.each([
    ["Band", 10],
    ["Targe", 1],
    ["Mail", 1],
    ["Clogs", 1],
    ["Cap", 1],
  ])("a %s %i times beside one weapon, and then only in place of another", (card, room) => {
    const fight = duel("Soldier", "Imp");
    for (let worn = 0; worn < room; worn += 1) fight.give("ana", card).do(use("Ana", card)).until("Ana");
    expect(fight.give("ana", card).refusal(use("Ana", card))).toContain("replace:");
    expect(fight.do(use("Ana", card, { replace: card })).discards(card)).toBe(1);
  });

  it("armour only if trained", () => {
    expect(duel("Reaver", "Imp").give("ana", "Mail").refusal(use("Ana", "Mail"))).toContain("not trained");
  });

  it("something else in place of a starting weapon, but not of another slot's thing", () => {
    const fight = duel("Reaver", "Golem").give("ana", "Targe", "Cap").do(use("Ana", "Cap")).until("Ana");
    expect(fight.refusal(use("Ana", "Targe", { replace: "Cap" }))).toContain("Cleaver or Knife");
    fight.do(use("Ana", "Targe", { replace: "clea" })).until("Ana");
    expect(fight.do(attack("Ana"), 6).lives("Bo")).toEqual([20]);
  });

  it("a two-handed weapon with nothing else in their hands", () => {
    const fight = duel("Reaver", "Golem").give("ana", "Hammer", "Targe");
    expect(fight.refusal(use("Ana", "Hammer", { replace: "Knife" }))).toContain("Cleaver, Knife");
    fight.do(use("Ana", "Hammer", { replace: "knife,cleaver" })).until("Ana");
    expect(fight.refusal(use("Ana", "Targe"))).toContain("Hammer");
    expect(fight.do(attack("Ana"), 6).lives("Bo")).toEqual([17]);
  });

  it("a drawn card in place of something, if the other card has kept the turn open", () => {
    const fight = duel("Soldier", "Imp").do(draw("Ana", "Hammer", "Cap"));
    expect(fight.do(use("Ana", "Hammer", { replace: "Cleaver" })).sheet("Ana")).toContain("5 damage, two hands");
  });

  it("no more starting weapons than two hands can hold", () => {
    expect(new WarbandFight().refusal({ verb: "join", user: user("ana"), character: "Octopus" })).toContain(
      "two hands",
    );
  });
});
